#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "state/game.hpp"

namespace attrition::engine {

/// Calls `visit(CardId)` once for each kind among the cards, in the ruleset's order, which gives
/// away nothing about the order of the pile.
template <class Visit>
void each_kind(const Game& game, std::span<const Card> cards, Visit visit) {
  // A word of bits at a time, and most rulesets need only one.
  for (std::size_t first = 0, next = 0; next != SIZE_MAX; first = next) {
    std::uint64_t present = 0;
    next = SIZE_MAX;
    for (const Card card : cards) {
      const std::size_t kind = game.kind_of(card);
      if (kind - first < 64) {
        present |= std::uint64_t{1} << (kind - first);
      } else if (kind > first) {
        next = std::min(next, kind);
      }
    }
    for (; present != 0; present &= present - 1)
      visit(static_cast<CardId>(first + std::countr_zero(present)));
  }
}

}  // namespace attrition::engine

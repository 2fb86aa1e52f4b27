#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "state/game.hpp"

// The kinds among some cards. They come in the ruleset's order, so they give away nothing about the
// order of the pile.

namespace attrition::engine {

/// Calls `visit(CardId first, bits)` for the kinds of the cards that it should `keep`, up to 64 at
/// a time: a bit for each, counted from `first`.
template <class Keep, class Visit>
void each_kind_mask(const Game& game, std::span<const Card> cards, Keep keep, Visit visit) {
  for (std::size_t first = 0, next = 0; next != SIZE_MAX; first = next) {
    std::uint64_t present = 0;
    next = SIZE_MAX;
    for (const Card card : cards) {
      const std::size_t kind = game.kind_of(card);
      if (kind - first < 64) {
        present |= std::uint64_t{keep(card)} << (kind - first);
      } else if (kind > first) {
        next = std::min(next, kind);
      }
    }
    visit(static_cast<CardId>(first), present);
  }
}

/// Calls `visit(CardId)` once for each kind.
template <class Visit>
void each_kind(const Game& game, std::span<const Card> cards, Visit visit) {
  each_kind_mask(
      game, cards, [](Card /*card*/) { return true; },
      [&](CardId first, std::uint64_t present) {
        for (; present != 0; present &= present - 1)
          visit(static_cast<CardId>(first + std::countr_zero(present)));
      });
}

}  // namespace attrition::engine

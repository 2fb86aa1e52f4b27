#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "game/game.hpp"

namespace attrition::engine {

/// Calls `visit(CardId)` once for each kind among the cards, in the ruleset's order, which gives
/// away nothing about the order of the pile.
template <class Visit>
void each_kind(const Game& game, std::span<const Card> cards, Visit visit) {
  std::array<std::uint64_t, (limits::card_kinds + 63) / 64> present;
  const std::size_t words = (game.rules.cards.size() + 63) / 64;
  for (std::size_t word = 0; word < words; ++word) present[word] = 0;
  for (const Card card : cards) {
    const CardId kind = game.kind_of(card);
    present[kind / 64] |= std::uint64_t{1} << kind % 64;
  }
  for (std::size_t word = 0; word < words; ++word) {
    for (std::uint64_t left = present[word]; left != 0; left &= left - 1) {
      visit(static_cast<CardId>(word * 64 + std::countr_zero(left)));
    }
  }
}

}  // namespace attrition::engine

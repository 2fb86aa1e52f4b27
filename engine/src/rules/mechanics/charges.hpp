#pragma once

#include "state/game.hpp"

// `charges = N`: a copy is lost after N plays or, if it stays in play, after its rules run N times.

namespace attrition::engine {

/// Whether this is a copy with charges, and has none left.
inline bool is_drained(const Game& game, Card card) {
  const Copy* copy = game.copy_of(card);
  return copy != nullptr && copy->charges == 0 && game.kind(card).charges > 0;
}

/// A copy that comes into play is fully charged.
void recharge(Game& game, Card card);

/// Spends a charge on a play. True if that was the last.
bool drain_by_play(Game& game, Card card);

/// Spends a charge on one of its rules, and loses the card with the last.
void drain_by_rule(Game& game, Slot owner, Card card);

}  // namespace attrition::engine

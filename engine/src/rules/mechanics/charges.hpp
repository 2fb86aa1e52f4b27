#pragma once

#include "state/game.hpp"

// `charges = N`: a copy is lost after N plays or, if it stays in play, after its rules run N times.

namespace attrition::engine {

/// Whether this is a copy with charges, and has none left.
inline bool is_drained(const Game& game, Card card) {
  const Copy* copy = game.copy_of(card);
  if (copy == nullptr || copy->charges != 0) return false;
  const CardKind& kind = game.kind(card);
  return kind.charges > 0 || (copy->mode != 0 && kind.plays[copy->mode - 1].charges > 0);
}

/// A copy that comes into play is fully charged.
void recharge(Game& game, Card card);

/// Spends a charge on a play: the mode's, if it has its own. True if that was the last.
bool drain_by_play(Game& game, Card card, int mode);

/// Spends a charge on one of its rules, and loses the card with the last.
void drain_by_rule(Game& game, Slot owner, Card card);

/// Loses a card that is in play, once its charges are gone.
void lose_drained(Game& game, Slot owner, Card card);

}  // namespace attrition::engine

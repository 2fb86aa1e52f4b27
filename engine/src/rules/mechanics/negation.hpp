#pragma once

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/objection.hpp"

// Losing cards in place of hp: one from the hand, or two from the discard.

namespace attrition::engine {

/// Why the actor cannot pay from this pile, `hand` or `discard`.
Objection negation_objection(const Game& game, Slot slot, Pile from);

/// Whether the victim of this `damage` or `pierce` is to be asked.
inline bool can_negate(const Game& game, Wound wound) {
  const Slot victim = wound.victim;
  return game.actor(victim).has_rest && wound.amount > 0 && game.kind(victim).rest.negate &&
         !(negation_objection(game, victim, Pile::hand) &&
           negation_objection(game, victim, Pile::discard));
}

inline Flow resume(Game& /*game*/, NegationFrame& /*negation*/) { return Flow::ask; }
void answer(Game& game, NegationFrame& negation, Action action);

}  // namespace attrition::engine

#pragma once

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/objection.hpp"

// Lost cards: short and long rests, the redraw, and exhaustion.

namespace attrition::engine {

/// After that, it is too late to rest.
inline bool has_begun_playing(const Game& game, Slot slot) {
  if (game.committing) return game.count(slot, Pile::committed) > 0;
  return game.actor(slot)[Value::plays] > 0 || game.actor(slot).committed;
}

/// How many cards the actor needs in hand to go on without a rest; 0 if it is not at that point.
std::int32_t cards_needed(const Game& game, Slot slot);

/// Whether the actor can do nothing but rest.
inline bool must_rest(const Game& game, Slot slot) {
  return game.actor(slot).has_rest && game.count(slot, Pile::hand) < cards_needed(game, slot);
}

Objection rest_objection(const Game& game, Slot slot, bool is_long);

/// Marks those who must rest and cannot. True if there were any.
bool exhaust(Game& game, Slots slots);

void begin_rest(Game& game, Slot slot, bool is_long);
Flow resume(Game& game, RestFrame& rest);
void answer(Game& game, RestFrame& rest, Action action);

}  // namespace attrition::engine

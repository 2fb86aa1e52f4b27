#pragma once

#include <cstdint>

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/objection.hpp"

// Changes that a playtester makes by hand. They set off rules as an effect would. Something that a
// side or the game holds is reached through an actor, as it is in an effect.

namespace attrition::engine {

/// What a `move` says besides whose piles they are: its `actor`'s and its `target`'s.
struct HandMove {
  CardId card = 0;
  Pile from = Pile::deck;
  Pile to = Pile::deck;
};

// These are packed into `mode` and `id`, since a larger Action would slow every search.
Action set_by_hand(Slot owner, Value value, std::int16_t number);
Action move_by_hand(Slot giver, Slot taker, HandMove move);
inline Value value_in(Action set) { return static_cast<Value>(set.mode); }
inline std::int16_t number_in(Action set) { return static_cast<std::int16_t>(set.id); }
HandMove move_in(Action move);

Objection by_hand_objection(const Game& game, Action action);
void do_by_hand(Game& game, Action action);

}  // namespace attrition::engine

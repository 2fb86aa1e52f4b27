#pragma once

#include "state/game.hpp"

// The built-in ways for a game to end.

namespace attrition::engine {

/// Remembers that a side has just lost an actor, and to what.
void record_loss(Game& game, SideId side, Word cause);

/// Ends the game if at most one side is left; a one-sided game, if none is.
void check_last_side(Game& game);

/// After a turn of these actors, where there is an `[end] if`. True if the game is over.
bool check_end_condition(Game& game, Slots members);

/// After a round: ends the game if that was its last, or if it has gone on too long.
void check_rounds(Game& game);

/// After an action: ends a game that has taken too many.
inline void check_actions(Game& game) {
  if (game.round_actions >= limits::actions_per_round || game.actions >= limits::actions_per_game) {
    game.finish(Word::stalled);
  }
}

/// Ends the game in favour of `[end] winner`.
void call_time(Game& game, Word cause);

/// Whether the safety caps ended it, so that it is no tie.
constexpr bool is_unfinished(Result result) {
  return result.cause == Word::stalled || result.cause == Word::runaway;
}

}  // namespace attrition::engine

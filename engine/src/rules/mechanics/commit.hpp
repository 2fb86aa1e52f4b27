#pragma once

#include "state/action.hpp"
#include "state/game.hpp"

// `[turn] commit`: before a round's turns, each actor secretly sets aside the cards it will play.
// This is also when it may rest, and when it is exhausted if it can do neither.

namespace attrition::engine {

void begin_commits(Game& game);
Flow resume(Game& game, CommitFrame& frame);
void commit(Game& game, Action action);

/// Once its turn is over, the cards that an actor did not play return to its hand.
void release_commitment(Game& game, Slot slot);

}  // namespace attrition::engine

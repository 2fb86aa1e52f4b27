#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// Gives these actors a regular turn, and takes it as far as it goes.
Flow begin_turn(Game& game, Slots members);

/// Whether anyone is still acting, once those who must rest and cannot are exhausted, and the hooks
/// have had their say. If not, the turn is to be resumed.
bool may_be_asked(Game& game);

/// Takes the turn on from its plays, once nobody is acting.
void end_turn(Game& game);

Flow resume(Game& game, TurnFrame& turn);

}  // namespace attrition::engine

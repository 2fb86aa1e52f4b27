#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// Begins the regular turn of one actor, or of several who share it.
void begin_turn(Game& game, Slots members);

/// Before a turn's actors are asked: exhausts those who must rest and cannot, and lets the hooks
/// end the turn. False if either has happened. Only where Plan::checks_before_asking.
bool may_be_asked(Game& game);

Flow resume(Game& game, TurnFrame& turn);

}  // namespace attrition::engine

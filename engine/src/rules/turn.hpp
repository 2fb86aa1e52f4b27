#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// Begins the regular turn of one actor, or of several who share it.
void begin_turn(Game& game, Slots members);

Flow resume(Game& game, TurnFrame& turn);

}  // namespace attrition::engine

#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// Deals a mission to each side: all different, unless there are too few.
void deal_missions(Game& game);

/// Ends the game if a side's mission holds. Two at once tie.
void check_missions(Game& game);

}  // namespace attrition::engine

#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// The frame at the bottom of the stack: round after round, a regular turn for each living actor.
Flow resume(Game& game, RoundFrame& round);

/// The same, for a caller that inlines it.
Flow go_on(Game& game, RoundFrame& round);

}  // namespace attrition::engine

#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// Sets a new game's table as if in mid-course: some of those who are only summoned have come, and
/// everyone is half hurt. No rule has run, and it cannot be played on.
void lay_out_for_study(Game& table);

}  // namespace attrition::engine

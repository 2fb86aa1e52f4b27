#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// Makes a new game look like one in progress, for bots to weigh cards on: some summoned actors are
/// in play, and everyone is at half hp. No rule has run, and it cannot be played on.
void lay_out_model_table(Game& table);

}  // namespace attrition::engine

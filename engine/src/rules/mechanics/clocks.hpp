#pragma once

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/objection.hpp"

// Real-time clocks. The engine never reads the time: whoever runs the clocks sends `timeout`.

namespace attrition::engine {

Objection clock_objection(const Game& game, Action action);

/// The game's clock ends it in favour of `[end] winner`; a side's clock puts that side out.
void run_out_of_time(Game& game, Action action);

}  // namespace attrition::engine

#pragma once

#include <span>

#include "bots/worths.hpp"
#include "state/action.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

/// The next thing to do in town: recruit if the party would be short, buy whatever helps most for
/// its price, send the fittest, and embark. `trial` is scratch space.
Action plan_week(const Game& known, Game& trial, const Worths& worths,
                 std::span<const Action> legal, Generator& generator);

}  // namespace attrition::engine

#pragma once

#include <optional>

#include "stall/measure.hpp"

namespace attrition::engine {

/// The round by which `[end] rounds` ends the game, or rules that run by themselves do, such as
/// doom. It holds only if every round comes to an end.
std::optional<Measure> find_clock(const Ruleset& rules);

}  // namespace attrition::engine

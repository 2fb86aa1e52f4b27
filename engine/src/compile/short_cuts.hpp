#pragma once

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Adds to a finished plan whatever lets the same game be played with less work.
void find_short_cuts(const Ruleset& rules, Plan& plan);

}  // namespace attrition::engine

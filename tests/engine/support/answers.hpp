#pragma once

#include <memory>
#include <string>
#include <vector>

#include "loader/load.hpp"

namespace attrition::test {

/// Puts a ruleset to what reads it besides the rules: `greedy`, its own strategies and tests, a
/// report with these measures, and the printout. Returns the first fault, or nothing. Throws an
/// Error if a measure is refused.
std::string fault_in_answers(const std::shared_ptr<const engine::LoadedRuleset>& ruleset,
                             const std::vector<std::string>& measures = {"round"});

}  // namespace attrition::test

#pragma once

#include <map>
#include <string>

#include "ruleset/ruleset.hpp"

namespace attrition::test {

/// How often each sort of claim has been put to the test.
using ClaimCounts = std::map<std::string, int>;

/// Sets the proof from the rules, the search and play against each other. Returns what is wrong,
/// or nothing.
std::string refute_stall(const engine::Ruleset& rules, std::int64_t nodes, ClaimCounts& tested);

}  // namespace attrition::test

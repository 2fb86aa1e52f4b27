#pragma once

#include <cstdint>

#include "harness/random_ruleset.hpp"

namespace attrition::test {

/// A ruleset that is small enough to search, made of parts that tempt a prover: clocks, simple
/// comparisons, rules that end the game, and the ways of getting round them.
RandomRuleset tempting_ruleset(std::uint64_t seed);

}  // namespace attrition::test

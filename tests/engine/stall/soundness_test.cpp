#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <string>

#include "stall/refutation.hpp"
#include "stall/tempting_ruleset.hpp"

namespace attrition::test {
namespace {

std::uint64_t from_environment(const char* name, std::uint64_t fallback) {
  const char* const text = std::getenv(name);
  return text != nullptr ? std::stoull(text) : fallback;
}

// scripts/check-stall runs this over many more.
TEST(StallSoundness, NoVerdictOnARandomRulesetCanBeRefuted) {
  const std::uint64_t count = from_environment("STALL_RULESETS", 250);
  ClaimCounts tested;
  for (std::uint64_t seed = from_environment("STALL_SEED", 1), loaded = 0; loaded < count; ++seed) {
    // One in twenty is from the grammar of the whole language, and seldom small enough to search.
    const RandomRuleset ruleset =
        seed % 20 == 0 ? random_card_game({seed, seed + 1, seed + 2, seed + 3, seed + 4})
                       : tempting_ruleset(seed);
    const auto rules = ruleset.load();
    tested["refused"] += rules == nullptr ? 1 : 0;
    if (rules == nullptr) continue;
    ++loaded;
    EXPECT_EQ(refute_stall(rules->rules, 4'000, tested), "")
        << "seed " << seed << ": " << ruleset.arguments();
  }
  for (const auto& [claim, times] : tested) std::cout << claim << ": " << times << '\n';
  for (const char* claim : {"proof against every game", "certificate watched", "cycle repeated",
                            "search against a plain one"})
    EXPECT_GT(tested[claim], count / 20) << claim;
}

}  // namespace
}  // namespace attrition::test

#include "harness/random_ruleset.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <numeric>

#include "harness/grammar.hpp"
#include "loader/schema.hpp"
#include "support/answers.hpp"
#include "support/random_play.hpp"

namespace attrition::test {
namespace {

using Seeds = std::vector<std::uint64_t>;

/// Checks rulesets of up to `most_changes`, and shrinks one that fails. The seed and the number of
/// cases come from RC_PARAMS, as in `RC_PARAMS="seed=7 max_success=5000"`, which CTest sets.
void check_rulesets(RandomRuleset (*make)(const Seeds&), int most_changes, int actions) {
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSize = most_changes;

  const auto any_seed =
      rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  const auto property = [&] {
    const RandomRuleset ruleset = make(*rc::gen::container<Seeds>(any_seed));
    const auto loaded = ruleset.load();
    RC_PRE(static_cast<bool>(loaded));
    std::string fault = fault_in_random_play(loaded, {.actions = actions});
    if (fault.empty()) fault = fault_in_answers(loaded);
    if (!fault.empty()) RC_FAIL(fault + "\nin " + ruleset.arguments());
  };
  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << result;
}

TEST(RandomRulesets, PlaySoundly) { check_rulesets(random_ruleset, 60, 50); }

TEST(RandomRulesets, CardGamesPlaySoundly) { check_rulesets(random_card_game, 40, 50); }

TEST(RandomRulesets, ExpeditionsPlaySoundly) { check_rulesets(random_expedition, 30, 50); }

TEST(RandomRulesets, PlainDuelsPlaySoundly) { check_rulesets(random_plain_duel, 12, 20); }

TEST(RandomRulesets, TheGrammarHasEveryWordOfTheLanguage) {
  std::string forms;
  for (const Production& production : ruleset_productions()) forms += production.forms;
  const engine::Node schema = engine::ruleset_schema();
  const std::vector<engine::Node>& words = schema["definitions"]["word"]["enum"].items();
  ASSERT_FALSE(words.empty());
  for (const engine::Node& word : words)
    EXPECT_NE(forms.find(word.string()), std::string::npos) << word.string();
}

TEST(RandomRulesets, MostOfWhatTheGrammarWritesLoads) {
  Seeds seeds(300);
  std::iota(seeds.begin(), seeds.end(), 0);
  EXPECT_LT(random_ruleset(seeds).refused, 75);
  EXPECT_LT(random_card_game(seeds).refused, 75);
  EXPECT_LT(random_plain_duel(seeds).refused, 15);
}

}  // namespace
}  // namespace attrition::test

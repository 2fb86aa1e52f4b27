#include "observe/observation.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "rules/driver.hpp"
#include "rules/hash.hpp"
#include "support/table.hpp"
#include "text/actions.hpp"

namespace attrition::test {
namespace {

/// Ada uses `effect`, which touches Bo's top card, and is then asked whether to take a hit. After
/// that, the card's power is added to someone's armor.
struct Interruption {
  const char* effect;
  const char* on_draw = "";

  /// What `side` expects of `take`, and what really follows.
  [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> hashes(const char* deck,
                                                               engine::SideId side) const {
    Table table({"rest.who=ada", "cards.x.values.power=1", "cards.y.values.power=2"});
    table.hand("ada", "z").deck("bo", deck).a(effect).rule("draw", on_draw).play("use a");
    engine::Game sample(table.game().rules);
    engine::Observation(table.game(), side).sample(sample, 1);
    apply(sample, read_action(sample, "take"));
    return {hash(sample), hash(table.play("take").game())};
  }
};

void expect_hidden_from_red(const Interruption& interruption) {
  const auto [expected, real] = interruption.hashes("x y", 0);
  const auto [expected_otherwise, real_otherwise] = interruption.hashes("y x", 0);
  EXPECT_NE(real, real_otherwise);
  EXPECT_EQ(expected, expected_otherwise);
}

const Interruption waiting_rule{"draw 1 for target; pierce 1 to self", "armor += card.power"};

TEST(Observation, ForgetsTheHiddenCardOfARuleThatIsWaiting) {
  expect_hidden_from_red(waiting_rule);
}

TEST(Observation, ForgetsTheHiddenCardOfARuleThatIsPaused) {
  expect_hidden_from_red({"draw 1 for target", "pierce 1 to enemies; armor += card.power"});
}

TEST(Observation, ForgetsTheCardThatAPausedEffectMovedUnseen) {
  expect_hidden_from_red(
      {"move top of target.deck to target.hand; pierce 1 to self; armor += card.power"});
}

TEST(Observation, KeepsAWaitingRulesCardForTheSideThatDrewIt) {
  const auto [expected, real] = waiting_rule.hashes("y x", 1);
  EXPECT_EQ(expected, real);
}

}  // namespace
}  // namespace attrition::test

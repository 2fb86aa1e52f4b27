#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "support/table.hpp"

namespace attrition::test {
namespace {

/// What an expression comes to for ada, who has strength 2 and three cards, against bo with 20 hp.
int evaluate(std::string_view expression) {
  return std::stoi(Table({"tracks.t.min=-1000000", "actors.ada.strength=2", "actors.bo.hp=20",
                          "params={toll=7, limits=[3, 5, 8]}"})
                       .hand("ada", "x y y")
                       .a("t = " + std::string(expression))
                       .play("use a")
                       .at("ada.tracks.t"));
}

TEST(Expression, ArithmeticRoundsDownAndNeverTraps) {
  EXPECT_EQ(evaluate("(0 - 7) / 2"), -4);
  EXPECT_EQ(evaluate("-7 / strength"), -4);
  EXPECT_EQ(evaluate("7 / -strength"), -4);
  EXPECT_EQ(evaluate("-7 % (strength + 1)"), 2);
  EXPECT_EQ(evaluate("7 % -(strength + 1)"), -2);
  EXPECT_EQ(evaluate("5 / 0 + 5 % 0 + 5 / armor + 5 % armor"), 0);
}

TEST(Expression, PrecedenceIsPythons) {
  EXPECT_EQ(evaluate("2 + 3 * 4 % 5"), 4);
  EXPECT_EQ(evaluate("10 - 3 - strength"), 5);
  EXPECT_EQ(evaluate("24 / 4 / strength"), 3);
  EXPECT_EQ(evaluate("not strength == 3"), 1);
  EXPECT_EQ(evaluate("true or strength and false"), 1);
  EXPECT_EQ(evaluate("1 + strength > 2 and hp"), 1);
}

TEST(Expression, ComparisonsGiveOneOrZero) {
  EXPECT_EQ(evaluate("(strength == 2) + (strength <= 2) + (strength >= 2)"), 3);
  EXPECT_EQ(evaluate("(strength != 2) + (strength < 2) + (strength > 2)"), 0);
  EXPECT_EQ(evaluate("min(strength, 1) * 10 + max(strength, 1)"), 12);
}

TEST(Expression, ResultsAndStoredValuesSaturate) {
  EXPECT_EQ(evaluate("strength * 999999999 * 999999999 / 10000"), 100'000);
  EXPECT_EQ(evaluate("(-999999999 - hp) / 10000"), -100'000);
  EXPECT_EQ(evaluate("hp * 1000000"), 1'000'000);
  Table().a("armor += 999999999; armor += 999999999").play("use a").expect("ada.armor = 1000000");
}

TEST(Expression, ItReadsValuesPilesAndTheRound) {
  EXPECT_EQ(evaluate("hand * 100 + round * 10 + deck"), 310);
  EXPECT_EQ(evaluate("target.max_hp"), 20);
  EXPECT_EQ(evaluate("everyone.hp"), 50);
  EXPECT_EQ(evaluate("allies.hp + count(allies)"), 0);
}

TEST(Expression, ListsAreClampedToTheirEnds) {
  EXPECT_EQ(evaluate("toll + limits[1]"), 12);
  EXPECT_EQ(evaluate("limits[hp] * 10 + limits[-hp]"), 83);
  EXPECT_EQ(evaluate("len(limits)"), 3);
}

TEST(Expression, DiceAreThrownFromLeftToRight) {
  Table().a("armor = 2d6 * 10 + 1d4").dice({6, 3, 2}).play("use a").expect("ada.armor = 92");
}

TEST(Expression, HitsCountsTheDiceThatSucceed) {
  Table()
      .a("armor = hits(3, 4) + hits(2, 1) * 10 + hits(2, 7) * 100")
      .dice({2, 1, 2})
      .play("use a")
      .expect("ada.armor = 22");
}

TEST(Expression, ACertainChanceAndASkippedOperandRollNothing) {
  Table()
      .a("armor = chance(100) + chance(0) + (hp or 1d6) + (armor and 1d6) + chance(50) * 10")
      .dice({2})
      .play("use a")
      .expect("ada.armor = 12");
}

TEST(Expression, LuckIsRefusedWhereItWouldDecideWhatIsLegal) {
  for (const char* key :
       {"cards.x.cost", "cards.x.if", "cards.x.pay.hp", "turn.min_plays", "turn.max_plays",
        "turn.play_if", "turn.end_if", "turn.target_if", "rest.min_discard"}) {
    Table({std::string(key) + "='1d6'"}).is_refused({"1d6"});
  }
  Table({"cards.x.if='random_enemy.hp > 1'"}).is_refused({"random_enemy"});
  Table().rule("paying", "amount = 1d6").is_refused({"paying"});
}

TEST(Expression, ARulesetsOwnIdShadowsALaterWord) {
  Table({"tracks.top.start=4", "params.lowest=3"})
      .a("armor = top + lowest")
      .play("use a")
      .expect("ada.armor = 7");
}

}  // namespace
}  // namespace attrition::test

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "lab/summary.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words shuffled{"draw.shuffle=true", "actors.ada.cards={x=5, y=5, z=5}",
                     "actors.bo.cards={x=5, y=5, z=5}"};

/// How many of 4,000 games red wins, if it wins just when this holds after the effect.
double wins_when(const std::string& effect, const std::string& condition,
                 const Words& overrides = {}) {
  const engine::Summary summary =
      Table(overrides)
          .rule("game_start", effect + "; if " + condition + " { win } else { win for blue }",
                "who='ada'")
          .simulate(4000);
  return static_cast<double>(summary.wins[0]);
}

TEST(Luck, PicksFollowTheirWeights) {
  EXPECT_NEAR(wins_when("pick { 3: armor = 1; 1: armor = 0 }", "armor"), 3000, 140);
}

TEST(Luck, ThreeDiceAllSucceedOnFourUpOneTimeInEight) {
  EXPECT_NEAR(wins_when("armor = hits(3, 4)", "armor == 3"), 500, 100);
}

TEST(Luck, DiceAndChancesAreFair) {
  EXPECT_NEAR(wins_when("armor = 2d6", "armor == 7"), 667, 100);
  EXPECT_NEAR(wins_when("armor = chance(10)", "armor"), 400, 80);
}

TEST(Luck, ARandomCardIsPickedByCopyNotByKind) {
  EXPECT_NEAR(
      wins_when("move 1 random from deck to lost", "card_is(y)", {"actors.ada.cards={x=3, y=1}"}),
      1000, 120);
}

TEST(Luck, EveryOrderOfAShuffleIsAsLikely) {
  Table table({"abilities.a.per_turn=9000", "cards.w={}"});
  table.deck("ada", "w x y z").a("shuffle");
  std::map<std::string, int> orders;
  constexpr int expected = 100;
  for (int shuffle = 0; shuffle < 24 * expected; ++shuffle) {
    ++orders[table.play("use a").at("ada.deck")];
  }
  double chi_squared = 0;
  for (const auto& [order, count] : orders)
    chi_squared += (count - expected) * (count - expected) / double{expected};
  EXPECT_EQ(orders.size(), 24U);
  EXPECT_LT(chi_squared, 49.7);  // Passed 999 times in 1,000, with 23 degrees of freedom.
}

TEST(Luck, OneCardInALargeDeckLandsAnywhere) {
  const Words large{"draw.shuffle=true", "actors.ada.cards={x=99, y=1}"};
  EXPECT_NEAR(wins_when("draw 25", "count(hand where card_is(y))", large), 1000, 120);
}

TEST(Luck, TheSeedAndTheActorDecideTheShuffle) {
  const std::string deck = Table(shuffled).seed(7).at("ada.deck");
  EXPECT_EQ(Table(shuffled).seed(7).at("ada.deck"), deck);
  EXPECT_NE(Table(shuffled).seed(8).at("ada.deck"), deck);
  EXPECT_NE(Table(shuffled).seed(7).at("bo.deck"), deck);
}

TEST(Luck, AnActorsShuffleIgnoresSeatsAndOtherDecks) {
  Table(shuffled)
      .set({"actors.al.cards={x=9, y=2}", "sides.red.actors=['al', 'bo']",
            "sides.blue.actors=['ada']"})
      .expect("ada.deck = " + Table(shuffled).at("ada.deck"));
}

TEST(Luck, AnAddedCardLeavesTheOthersInTheirOrder) {
  Table(shuffled)
      .set({"cards.w={}", "actors.ada.cards.w=1"})
      .a("move all from deck where card_is(w) to lost")
      .play("use a")
      .expect("ada.deck = " + Table(shuffled).at("ada.deck"));
}

TEST(Luck, MoreDiceChangeNeitherShufflesNorOthersRolls) {
  Table plain(shuffled);
  plain.a("shuffle; each enemies { armor = 1d1000 }").play("use a");
  Table(shuffled)
      .a("strength = 3d6; shuffle; each enemies { armor = 1d1000 }")
      .play("use a")
      .expect("ada.deck = " + plain.at("ada.deck"))
      .expect("bo.armor = " + plain.at("bo.armor"));
}

TEST(Luck, ARandomFirstSideDoesNotChangeTheGamesRolls) {
  const std::string armor = Table().rule("game_start", "ada.armor = 1d1000").at("ada.armor");
  Table({"turn.first=random"})
      .rule("game_start", "ada.armor = 1d1000")
      .expect("ada.armor = " + armor);
}

}  // namespace
}  // namespace attrition::test

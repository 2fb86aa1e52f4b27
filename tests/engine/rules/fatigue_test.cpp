#include <gtest/gtest.h>

#include "lab/summary.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words fatigue_on{"draw.when_empty=fatigue"};

TEST(Fatigue, WhenNobodyPlaysTheSecondPlayerDiesOnTurn34) {
  Table()
      .ruleset("reference-duel")
      .play("end * 67")
      .expect("round = 34; result.winner = red; result.cause = fatigue")
      .expect("ada.hp = 2; ada.fatigue = 7; bo.hp = 0; bo.fatigue = 8")
      .expect("size ada.hand = 10; size ada.lost = 20");
}

TEST(Fatigue, EachMissingCardIsItsOwnLargerHit) {
  Table(fatigue_on).a("draw 3").play("use a").expect("ada.hp = 24; ada.fatigue = 3; bo.hp = 30");
}

TEST(Fatigue, AnEmptyDeckIsHarmlessUntilADrawFails) {
  Table(fatigue_on)
      .deck("ada", "x y")
      .a("draw 2")
      .play("use a")
      .expect("ada.hp = 30; ada.hand = [x, y]; ada.deck = []");
}

TEST(Fatigue, TheCounterSurvivesARefilledDeck) {
  Table(fatigue_on)
      .a("draw 3")
      .b("create 1 x in deck")
      .play("use a, use b, use a")
      .expect("ada.hp = 15; ada.hand = [x]");
}

TEST(Fatigue, ArmorAbsorbsItAndTheCounterStillRises) {
  Table(fatigue_on)
      .set({"actors.ada.armor=5"})
      .a("draw 3")
      .play("use a")
      .expect("ada.hp = 29; ada.armor = 0; ada.fatigue = 3");
}

TEST(Fatigue, WithPierceItPassesArmor) {
  Table(fatigue_on)
      .set({"actors.ada.armor=5", "fatigue.pierce=true"})
      .a("draw 3")
      .play("use a")
      .expect("ada.hp = 24; ada.armor = 5");
}

TEST(Fatigue, ItMeetsNeitherKartaNorNegation) {
  Table(fatigue_on)
      .set({"karta={}", "rest={}", "cards.x.karta.shield=5", "actors.ada.equipped=['x']"})
      .hand("ada", "y")
      .a("draw 1")
      .play("use a")
      .expect("ada.hp = 29; ada.equipped = [x]; ada.bleeding = 0; pending = null");
}

TEST(Fatigue, AFullHandDoesNotStopIt) {
  Table(fatigue_on)
      .set({"draw.hand_limit=1"})
      .deck("ada", "x y z")
      .a("draw 4")
      .play("use a")
      .expect("ada.hand = [x]; ada.lost = [y, z]; ada.hp = 29");
}

TEST(Fatigue, FirstAndStepAreParameters) {
  Table(fatigue_on)
      .set({"fatigue.first=2", "fatigue.step=3"})
      .a("draw 3")
      .play("use a")
      .expect("ada.hp = 15");
}

TEST(Fatigue, ItsKeysAreReadAfterTheCounterRises) {
  Table(fatigue_on)
      .set({"fatigue={first='fatigue * fatigue', step=0}"})
      .a("draw 3")
      .play("use a")
      .expect("ada.hp = 16");
}

TEST(Fatigue, AnActorCanHaveItsOwn) {
  Table(fatigue_on)
      .set({"actors.bo.fatigue.first=5"})
      .a("draw 2 for everyone")
      .play("use a")
      .expect("ada.hp = 27; bo.hp = 19");
}

TEST(Fatigue, NobodyDiesInTheMiddleOfAnEffect) {
  Table(fatigue_on)
      .set({"actors.ada.hp=5"})
      .a("draw 3; heal 2")
      .play("use a")
      .expect("ada.hp = 1; result = null");
}

TEST(Fatigue, BothOutAtOnceIsATie) {
  Table(fatigue_on)
      .set({"actors.ada.hp=2", "actors.bo.hp=3"})
      .a("draw 3 for everyone")
      .play("use a")
      .expect("result.winner = null; result.cause = fatigue; legal = []; to_act = null");
}

TEST(Fatigue, MovingCardsOffTheDeckIsNotADraw) {
  Table(fatigue_on)
      .deck("ada", "x")
      .a("move 3 from deck to discard")
      .play("use a")
      .expect("ada.hp = 30; ada.fatigue = 0; ada.discard = [x]");
}

TEST(Fatigue, NobodyIsCreditedWithIt) {
  Table(fatigue_on)
      .a("draw 1 for enemies")
      .rule("damaged", "damage 9; armor = count(target) + 5")
      .play("use a")
      .expect("ada.hp = 30; bo.hp = 29; bo.armor = 5");
}

TEST(Fatigue, TheReferenceDuelUnderRandomPlay) {
  const engine::Summary summary = Table().ruleset("reference-duel").simulate(20'000);
  double rounds = 0;
  for (const auto& [round, games] : summary.rounds) rounds += round * static_cast<double>(games);
  EXPECT_NEAR(summary.wins[0], 10'785, 285);
  EXPECT_NEAR(summary.ties, 236, 61);
  EXPECT_NEAR(summary.causes[static_cast<int>(engine::Word::fatigue)], 9'615, 285);
  EXPECT_NEAR(rounds / 20'000, 19.375, 0.225);
  EXPECT_NEAR(summary.actions, 1'780'000, 20'000);
}

}  // namespace
}  // namespace attrition::test

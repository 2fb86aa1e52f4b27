#include <gtest/gtest.h>

#include "support/table.hpp"

// The mechanics that tire a hero: stamina, reclaim, weariness and threat.

namespace attrition::test {
namespace {

TEST(Stamina, ItStartsFullForTheFirstSideAndACostCannotPassEmpty) {
  Table({"stamina={}", "abilities.a.pay={stamina=3}"})
      .expect("ada.tracks.stamina = 4")
      .play("use a")
      .expect("ada.tracks.stamina = 1")
      .refuses("use a", {"stamina"})
      .play("end")
      .refuses("use catch_breath");
}

TEST(Stamina, ForcedPastEmptyTheExcessIsLostAsHpWhateverTheArmor) {
  Table({"stamina={}", "actors.ada.armor=5"})
      .a("stamina -= 3")
      .b("stamina -= 28")
      .play("use a * 2")
      .expect("ada.tracks.stamina = 0; ada.hp = 28; ada.armor = 5")
      .play("use b")
      .expect("result.cause = exhaustion");
}

TEST(Stamina, ABreatherComesBeforeAnyPlayRefillsItAndEndsTheTurn) {
  Table({"stamina.max=6", "cards.x.pay={stamina=5}"})
      .hand("ada", "x")
      .play("play x")
      .refuses("use catch_breath")
      .play("end * 2")
      .expect("ada.tracks.stamina = 1")
      .play("use catch_breath")
      .expect("ada.tracks.stamina = 6; to_act = bo");
}

TEST(Stamina, ABreatherLeavesTheRestOfASharedTurnToTheOthers) {
  Table({"stamina={}", "turn.order=side", "actors.cy={}", "sides.red.actors=['ada', 'cy']"})
      .play("use catch_breath as ada")
      .expect("to_act = cy");
}

TEST(Reclaim, ItReturnsTheDiscardAndRulesOutGrowingThisTurn) {
  Table({"reclaim={}"})
      .hand("ada", "x y")
      .play("play x, play y, use reclaim")
      .expect("ada.hand = [x, y]; to_act = ada")
      .refuses("use grow")
      .play("end * 2; use grow")
      .refuses("use reclaim");
}

TEST(Reclaim, GrowingRaisesIncomeForGoodFromTheNextTurn) {
  Table({"reclaim.growth=2", "mana={start=1, growth=0}"})
      .play("use grow")
      .expect("ada.mana = 1")
      .play("end * 2")
      .expect("ada.mana = 3")
      .play("use grow; end * 4")
      .expect("ada.mana = 5; bo.mana = 1");
}

TEST(Weariness, AtTheLimitOnlySixesHitUntilTheHeroRecovers) {
  Table({"weariness.limit=2"})
      .hand("ada", "x x x")
      .play("play x, use a")
      .expect("ada.tracks.weariness = 1; ada.tracks.success_on = 4")
      .play("play x")
      .expect("ada.tracks.success_on = 6")
      .play("play x")
      .expect("ada.tracks.weariness = 3")
      .play("use recover")
      .expect("ada.tracks.weariness = 0; ada.tracks.success_on = 4; to_act = bo");
}

TEST(Weariness, RecoveringCanTakeTheWholeTurn) {
  Table({"weariness.whole_turn=true"})
      .hand("ada", "x")
      .play("play x")
      .refuses("use recover")
      .play("end * 2; use recover")
      .expect("ada.tracks.weariness = 0");
}

TEST(Threat, APlaySpendsMoreForCostEffortLoadAndHarshness) {
  Table({"threat={tokens=20, load=1, environment=2}", "mana.start=5",
         "cards.y={cost=3, values={effort=4}}"})
      .hand("ada", "x y")
      .play("play x")
      .expect("ada.tracks.threat = 16")
      .play("play y")
      .expect("ada.tracks.threat = 5");
}

TEST(Threat, OutOfTokensEndsTheTurnAndForcesARestThatReturnsOnlyPart) {
  Table({"threat={tokens=4}"})
      .hand("ada", "x x x x x")
      .play("play x * 4")
      .expect("to_act = bo")
      .play("end")
      .expect("to_act = bo; ada.tracks.threat = 3; size ada.deck = 3; size ada.lost = 1");
}

TEST(Threat, OutOfDeckForcesARest) {
  Table({"threat={recover_percent=50}", "draw.per_turn=2"})
      .deck("ada", "x x")
      .play("play x * 2; end * 2")
      .expect("to_act = bo; ada.tracks.threat = 6; ada.deck = [x]; ada.lost = [x]");
}

TEST(Threat, WithoutDrawingTheHandTakesThePlaceOfTheDeck) {
  Table({"threat={recover_percent=50, to_hand=true}"})
      .hand("ada", "x x")
      .play("play x; end * 2")
      .expect("to_act = ada")
      .play("play x; end * 2")
      .expect("to_act = bo; ada.hand = [x]");
}

TEST(Threat, EachRestReturnsFewerTokensUntilTheHeroIsExhausted) {
  Table table({"threat={tokens=8, recover_percent=50, heal=2}"});
  table.a("hp = 9").play("use a, use regroup").expect("ada.tracks.threat = 4; ada.hp = 11");
  table.play("end, use regroup * 2").expect("ada.tracks.threat = 1");
  table.play("end, use regroup").expect("result.cause = exhaustion");
}

TEST(Threat, TheSharedPoolPaysForRestsWhileItLasts) {
  Table({"threat={tokens=8, recover_percent=50, pool=5}"})
      .play("use regroup")
      .expect("ada.tracks.threat = 8; sides.red.tracks.threat_pool = 1")
      .play("end, use regroup")
      .expect("ada.tracks.threat = 5; sides.red.tracks.threat_pool = 0");
}

}  // namespace
}  // namespace attrition::test

#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words marker{"speed.system=marker"};
const Words lanes{"speed.system=lanes"};
const Words ticks{"speed.system=ticks"};
const Words fast_and_tiring{"speed.system=marker", "actors.ada.speed=7", "draw.per_turn=1",
                            "draw.when_empty=fatigue"};

TEST(Marker, SpeedFiveAgainstSpeedThreeOverSixtyRounds) {
  Table(marker)
      .set({"actors.ada.speed=5", "actors.bo.speed=3", "end.rounds=60"})
      .play("end * 152")
      .expect("ada.turns = 60; ada.bonus_turns = 20; bo.turns = 60; bo.bonus_turns = 12")
      .expect("result.cause = time");
}

TEST(Marker, TheBonusTurnFollowsAtOnceWithTheMarkerBackOnSpeed) {
  Table(marker)
      .set({"actors.ada.speed=5"})
      .play("end * 5")
      .expect("round = 3; to_act = ada; ada.act = 5; ada.turns = 3; bo.act = 3");
}

TEST(Marker, TopSpeedDoublesTheTurnsAndNeverChains) {
  Table(marker)
      .set({"actors.ada.speed=8", "end.rounds=6"})
      .play("end * 18")
      .expect("ada.bonus_turns = 6; bo.bonus_turns = 0; result.cause = time");
}

TEST(Marker, ItStartsOnSpeedWithinTheTrack) {
  Table({"speed.track=5", "actors.ada.speed=0", "actors.bo.speed=9"})
      .expect("ada.act = 1; bo.act = 4");
}

TEST(Marker, ItStartsOnSpeedWithKartaAdded) {
  Table(marker)
      .set({"karta={}", "cards.x.karta.speed=3", "actors.ada.equipped=['x']"})
      .expect("ada.act = 4");
}

TEST(Marker, AChangeOfSpeedLeavesItWhereItIs) {
  Table(marker)
      .set({"actors.ada.speed=2"})
      .a("speed += 4")
      .play("use a, end")
      .expect("ada.act = 3; ada.speed = 6");
}

TEST(Marker, WithFollowItCatchesUpFirst) {
  Table({"speed.follow=true", "actors.ada.speed=2"})
      .a("speed += 4")
      .play("use a, end")
      .expect("ada.act = 7");
}

TEST(Marker, ASkippedTurnDoesNotMoveIt) {
  Table(marker)
      .a("target.skips = 1")
      .play("use a, end")
      .expect("round = 2; ada.act = 2; bo.act = 1");
}

TEST(Marker, WhoLimitsIt) {
  Table({"speed.who='bo'", "actors.ada.speed=7", "actors.bo.speed=7"})
      .play("end * 3")
      .expect("round = 2; ada.bonus_turns = 0; ada.act = 0; bo.bonus_turns = 1");
}

TEST(BonusTurn, AFullOneDrawsSoSpeedBringsFatigueSooner) {
  Table(fast_and_tiring).play("end * 2").expect("ada.hp = 27; to_act = bo");
}

TEST(BonusTurn, AnActionsOnlyOneDoesNotDraw) {
  Table(fast_and_tiring)
      .set({"speed.bonus=actions"})
      .play("end * 2")
      .expect("ada.hp = 29; ada.bonus_turns = 1; to_act = bo");
}

TEST(BonusTurn, AnActionsOnlyOneResetsPlaysButFiresAndDiscardsNothing) {
  Table({"speed.bonus=actions", "actors.ada.speed=7", "draw.discard_hand=true"})
      .hand("ada", "x")
      .rule("turn_start", "armor += 1")
      .rule("turn_end", "armor += 10")
      .a("create 1 y in hand; end_turn")
      .play("play x, end")
      .expect("ada.plays = 0")
      .play("use a")
      .expect("to_act = bo; ada.armor = 11; ada.hand = [y]; ada.bonus_turns = 1");
}

TEST(BonusTurn, ItGetsTheIncomeOfTheTurnBeforeIt) {
  Table({"mana={}", "speed={}", "actors.ada.speed=7"})
      .a("mana = 0")
      .play("use a, end")
      .expect("ada.mana = 1")
      .play("end, end")
      .expect("ada.mana = 2")
      .play("end")
      .expect("ada.mana = 2");
}

TEST(BonusTurn, ExtraTurnsNeedNoSpeedSystemAndWaitForTheOwnersTurn) {
  Table()
      .a("target.extra_turns += 2")
      .play("use a, end * 1; end * 3")
      .expect("round = 2; bo.turns = 1; bo.bonus_turns = 2; bo.extra_turns = 0");
}

TEST(Lanes, InnerAgainstMiddleOverSixtyRounds) {
  Table(lanes)
      .set({"actors.ada.speed=3", "actors.bo.speed=2", "end.rounds=60"})
      .play("end * 155")
      .expect("ada.bonus_turns = 20; bo.bonus_turns = 15; result.cause = time");
}

TEST(Lanes, TheOuterLane) {
  Table(lanes)
      .set({"end.rounds=10"})
      .play("end * 24")
      .expect("ada.bonus_turns = 2; bo.bonus_turns = 2; result.cause = time");
}

TEST(Lanes, AMarkerPastTheEndOfItsNewLaneLaps) {
  Table(lanes)
      .a("speed = 9")
      .play("end * 6")
      .expect("ada.act = 3")
      .play("use a, end")
      .expect("ada.act = 0; to_act = ada");
}

TEST(Ticks, SpeedFiftyActsTwoAndAHalfTimesAsOftenAsTwenty) {
  Table(ticks)
      .set({"actors.ada.speed=20", "actors.bo.speed=50"})
      .play("end * 70")
      .expect("ada.turns = 20; bo.turns = 50; ada.bonus_turns = 0");
}

TEST(Ticks, TheHighestGoesFirstAndPaysTheThresholdAsItBegins) {
  Table(ticks)
      .set({"actors.ada.speed=50", "actors.bo.speed=60"})
      .expect("to_act = bo; bo.act = 20; ada.act = 100")
      .play("end")
      .expect("to_act = ada; ada.act = 0");
}

TEST(Ticks, EqualsGoBySeatAndNobodyIsSlowerThanOne) {
  Table(ticks).set({"actors.ada.speed=0"}).expect("to_act = ada; bo.act = 100");
}

TEST(Ticks, TheyComeBeforeRoundStart) {
  Table(ticks).rule("round_start", "armor = act", "who='bo'").expect("bo.armor = 100");
}

TEST(Ticks, ASkippedTurnPaysTheThresholdToo) {
  Table(ticks)
      .rule("game_start", "ada.skips = 1")
      .expect("to_act = bo; ada.act = 0; ada.skips = 0");
}

}  // namespace
}  // namespace attrition::test

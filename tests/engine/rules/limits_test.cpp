#include <gtest/gtest.h>

#include <string>

#include "lab/summary.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

TEST(Runaway, ARuleThatFeedsItselfIsNamedInTheLastEvent) {
  Table()
      .a("damage 1")
      .rule("damaged", "heal 1; pierce 1 to self", "name='Echo'")
      .play("use a")
      .expect("result.cause = runaway; result.winner = null; events.-1.text ~ Echo");
}

TEST(Runaway, DiceDrawsRepetitionsAndTicksAreAllWork) {
  for (const char* effect : {"armor = 1000000000d6", "armor = hits(1000000000, 4)",
                             "draw 1000000000", "repeat 1000000000 { }"}) {
    Table().a(effect).play("use a").expect("result.cause = runaway");
  }
  Table({"speed={system='ticks', threshold=1000000}"}).expect("result.cause = runaway");
}

TEST(Runaway, AnActionMaySpendJustUnderAHundredThousand) {
  // One for the statement, and one for each repetition.
  Table().a("repeat 99998 { }").play("use a * 3").expect("result = null");
  Table().a("repeat 99999 { }").play("use a").expect("result.cause = runaway");
}

TEST(Runaway, FiltersCountWhereverTheyAreRead) {
  const std::string costly = "count(deck where count(deck where hp > 0) > 0)";
  const auto table = [] { return Table({"actors.ada.cards={x=500}"}); };
  table()
      .a("repeat 100 { pick { " + costly + ": armor = 1 } }")
      .play("use a")
      .expect("result.cause = runaway");
  table()
      .set({"tracks.t.max=" + costly})
      .a("repeat 100 { t += 1 }")
      .play("use a")
      .expect("result.cause = runaway");
  table().a("armor = " + costly).play("use a * 30").expect("ada.armor = 500; result = null");
}

TEST(Runaway, AGameMaySpendJustUnderAHundredMillion) {
  Table({"abilities.a.per_turn=5000"})
      .a("repeat 99998 { }")
      .play("use a * 1000")
      .expect("result = null")
      .play("use a")
      .expect("result.cause = runaway");
}

TEST(Runaway, AThousandRulesMayWait) {
  Table().a("draw 1000").rule("empty_draw", "armor += 1").play("use a").expect("ada.armor = 1000");
  Table()
      .a("draw 1001")
      .rule("empty_draw", "armor += 1", "name='Flood'")
      .play("use a")
      .expect("result.cause = runaway; events.-1.text ~ Flood");
}

TEST(Runaway, BonusTurnsThatAskNothingAreOne) {
  Table().rule("turn_start", "extra_turns += 1; end_turn").expect("result.cause = runaway");
}

TEST(Runaway, ACardThatRunsAwayStillReachesItsPile) {
  Table({"cards.x.effect='draw 1000000'"})
      .hand("ada", "x")
      .play("play x")
      .expect("ada.discard = [x]");
}

TEST(Runaway, ItCanStopARandomPickInTheMiddleOfItsFilter) {
  for (int head_start = 0; head_start < 24; ++head_start) {
    Table()
        .deck("ada", "x y z")
        .a("repeat 99950 + " + std::to_string(head_start) +
           " { }; repeat 99 { move 1 random from deck where count(deck where true) > 0 to deck }")
        .play("use a")
        .expect("result.cause = runaway; ada.deck = {x, y, z}");
  }
}

TEST(Runaway, ReportsCountItAsUnfinished) {
  const engine::Summary summary = Table().rule("game_start", "repeat 1000000 { }").simulate(3);
  EXPECT_EQ(summary.unfinished, 3U);
  EXPECT_EQ(summary.ties, 0U);
}

TEST(Stall, TenThousandActionsInOneRound) {
  const Words tireless{"abilities.a.per_turn=20000"};
  Table(tireless)
      .play("use a * 9999")
      .expect("result = null")
      .play("use a")
      .expect("result.cause = stalled");
  Table(tireless).play("use a * 9998; end, end").expect("result.cause = stalled");
  Table(tireless).play("use a * 9997; end, end; use a * 5").expect("result = null");
}

TEST(Stall, AMillionActionsInAll) {
  const engine::Summary summary = Table({"end.max_rounds=1000000"}).simulate(1, "pass");
  EXPECT_EQ(summary.actions, 1'000'000U);
  EXPECT_EQ(summary.causes[static_cast<int>(engine::Word::stalled)], 1U);
}

TEST(Stall, RoundsInWhichNobodyActsStillCount) {
  Table()
      .rule("game_start", "everyone.skips = 5000")
      .expect("result.cause = stalled; round = 1000");
}

TEST(Capacity, CardsPastItAreLoggedAndNotCreated) {
  Table()
      .a("create 600 x in discard")
      .play("use a")
      .expect("size ada.discard = 500; result = null; events.-1.type = overflow");
  Table({"capacity.cards=5"})
      .deck("ada", "y")
      .a("create 9 x in hand")
      .play("use a")
      .expect("size ada.hand = 4");
}

TEST(Capacity, OtherActorsPilesDoNotRaiseIt) {
  Table({"piles.left={who='ada', cards={x=400}}", "piles.right={who='bo', cards={x=400}}"})
      .a("create 600 x in discard")
      .play("use a")
      .expect("size ada.discard = 100");
}

TEST(Capacity, ACardThatFindsNoRoomStaysWhereItWas) {
  Table({"capacity.cards=2"})
      .deck("ada", "x y")
      .deck("bo", "z")
      .a("move all from deck to target.deck")
      .play("use a")
      .expect("ada.deck = [y]; bo.deck = [z, x]; events.-1.type = overflow");
}

TEST(Capacity, SummonsPastItAreCountedInReports) {
  const Words wolves{"actors.wolf={}", "end.rounds=1"};
  Table(wolves).a("repeat 40 { summon wolf }").play("use a").expect("size actors = 32");
  EXPECT_EQ(
      Table(wolves).rule("game_start", "repeat 40 { summon wolf for red }").simulate(2).overflows,
      20U);
}

}  // namespace
}  // namespace attrition::test

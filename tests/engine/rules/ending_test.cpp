#include <gtest/gtest.h>

#include "lab/summary.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words with_a_rat{"actors.rat.hp=1", "sides.blue.actors=['bo', 'rat']"};
const Words three_sides{
    "actors.cy={}",
    "sides=[{id='red', actors=['ada']}, {id='blue', actors=['bo']}, {id='green', actors=['cy']}]"};
const Words alone{"sides=[{id='red', actors=['ada']}]"};

TEST(Settling, HpIsNegativeUntilTheActorGoesOut) {
  Table()
      .a("damage 35; armor = 0 - target.hp")
      .play("use a")
      .expect(
          "ada.armor = 5; bo.hp = 0; bo.out = true; result.winner = red; result.cause = damage");
}

TEST(Settling, ARuleCanSaveAnActorBeforeTheCheck) {
  Table()
      .a("damage 50")
      .rule("damaged", "hp = 1", "if='hp <= 0', once=true")
      .play("use a")
      .expect("bo.hp = 1; result = null")
      .play("use a")
      .expect("result.winner = red");
}

TEST(Settling, ThoseWhoFallTogetherAreAllOutBeforeAnyRuleHearsIt) {
  Table(with_a_rat)
      .set({"tracks.seen.scope=game"})
      .a("damage 30 to enemies")
      .rule("out", "seen = seen * 10 + count(everyone)")
      .play("use a")
      .expect("tracks.seen = 11");
}

TEST(Settling, ItRepeatsBeforeTheGameEnds) {
  Table()
      .a("damage 30")
      .rule("out", "pierce 30 to enemies")
      .play("use a")
      .expect("result.winner = null; ada.out = true");
}

TEST(Settling, RetaliationStopsAtTheFallen) {
  Table()
      .a("damage 3")
      .rule("damaged", "damage 3")
      .play("use a")
      .expect("result.cause = damage; result.winner = null");
}

TEST(Settling, TheFallenCanStillStrikeBack) {
  Table(with_a_rat)
      .set({"actors.rat.rules=[{on='out', do='damage 4 to enemies'}]"})
      .a("damage 1")
      .play("use a on rat")
      .expect("ada.hp = 26; rat.out = true");
}

TEST(Settling, TheFallenKeepTheirPilesAndAreNeverChanged) {
  Table(with_a_rat)
      .set({"tracks.graves.scope=side"})
      .hand("rat", "x")
      .a("damage 1")
      .rule("out", "heal 1; armor = 5; move all from hand to lost; graves += hand")
      .play("use a on rat")
      .expect("rat.hp = 0; rat.armor = 0; rat.hand = [x]; sides.blue.tracks.graves = 1")
      .refuses("use a on rat", {"out"});
}

TEST(Settling, TheFallenCanStillWinOrSummon) {
  Table()
      .a("kill")
      .rule("out", R"(win "martyr")")
      .play("use a")
      .expect("result.winner = blue; result.cause = martyr");
  Table({"actors.ghost={}"})
      .a("kill")
      .rule("out", "summon ghost")
      .play("use a")
      .expect("result = null; ghost.side = blue");
}

TEST(Cause, ItIsTheFirstMarkElseTheLastHitThatFelledTheActor) {
  Table()
      .a(R"(damage 30; kill "first"; kill "second")")
      .play("use a")
      .expect("result.cause = first");
  Table().a("pierce 30").play("use a").expect("result.cause = damage");
  Table().a("target.hp = 0; damage 5").play("use a").expect("result.cause = effect");
  Table()
      .a("target.hp = 0; heal 1 for target; damage 5")
      .play("use a")
      .expect("result.cause = damage");
}

TEST(Cause, AMarkCannotBeHealedAndLeavesHpAlone) {
  Table().a("kill; heal 5 for target").play("use a").expect("result.cause = effect; bo.hp = 30");
}

TEST(Cause, ItIsThatOfTheLastOfABeatenSideToGoOut) {
  Table(with_a_rat)
      .a(R"(kill "late" for bo)")
      .b(R"(kill "early" for rat)")
      .play("use b, use a")
      .expect("result.cause = late");
  Table(with_a_rat)
      .a(R"(kill "back" for rat; kill "front" for bo)")
      .play("use a")
      .expect("result.cause = back");
  Table(with_a_rat)
      .a(R"(kill "beaten" for ada; kill "spared" for rat)")
      .play("use a")
      .expect("result.cause = beaten; result.winner = blue");
}

TEST(Ending, ThreeSidesPlayOnUntilOneIsLeft) {
  Table(three_sides)
      .a(R"(kill "first" for cy)")
      .b(R"(kill "second" for bo)")
      .play("use a")
      .expect("result = null")
      .play("use b")
      .expect("result.cause = second");
}

TEST(Ending, AOneSidedGameEndsWhenNobodyIsLeftAndIsALoss) {
  Table(alone)
      .a("lose")
      .play("end")
      .expect("result = null")
      .play("use a")
      .expect("result.winner = null");
  const engine::Summary summary = Table(alone).a("lose").simulate(5);
  EXPECT_EQ(summary.losses, 5U);
  EXPECT_EQ(summary.ties, 0U);
}

TEST(Ending, LoseMarksAWholeSideAndSettles) {
  Table(with_a_rat)
      .a(R"(lose "rout" for rat; armor = 1)")
      .rule("out", "ada.armor += 10")
      .play("use a")
      .expect("result.winner = red; result.cause = rout; ada.armor = 21");
}

TEST(Ending, WinAndTieSettleNothing) {
  Table()
      .a("damage 40; win for target")
      .rule("damaged", "armor = 1")
      .play("use a")
      .expect("result.winner = blue; bo.hp = -10; bo.out = false; bo.armor = 0");
  Table().a(R"(tie "truce")").play("use a").expect("result.winner = null; result.cause = truce");
}

TEST(Ending, AVitalActorTakesItsSideWithIt) {
  Table(with_a_rat)
      .set({"actors.bo.vital=true"})
      .a(R"(kill "regicide" for bo)")
      .play("use a")
      .expect("result.cause = regicide; rat.out = true; rat.hp = 1");
  Table(with_a_rat)
      .set({"actors.bo.vital=true"})
      .a(R"(kill "regicide" for bo; damage 1 to rat)")
      .play("use a")
      .expect("result.cause = regicide");
}

TEST(Ending, NoSummonRevivesASideThatFellWithItsVitalActor) {
  Table(with_a_rat)
      .set({"actors.bo.vital=true", R"(actors.rat.rules=[{on="out", do="summon rat"}])"})
      .a("kill for bo")
      .play("use a")
      .expect("result.winner = red");
}

TEST(Ending, WithoutLastSideARuleMakesTheHeroesFallADefeat) {
  Table({"end.last_side=false", "sides.blue.actors=[]"})
      .rule("out", R"(win "defeat" for blue)", "if='count(red) == 0'")
      .a("kill for self")
      .play("use a")
      .expect("result.winner = blue; result.cause = defeat");
}

TEST(Ending, WithoutLastSideTheSurvivorsPlayOn) {
  Table({"end.last_side=false", "actors.wolf={}"})
      .a("kill")
      .b("summon wolf for blue")
      .play("use a, end")
      .expect("result = null; round = 2; to_act = ada")
      .play("use b")
      .expect("wolf.side = blue");
}

TEST(Ending, TheLastRoundEndsWithItsRulesAndThenTheGame) {
  Table({"end.rounds=1"})
      .rule("round_end", "ada.armor = 1")
      .play("end, end")
      .expect("round = 1; ada.armor = 1; result.cause = time; result.winner = null")
      .refuses("end", {"over"});
}

TEST(Ending, OnTimeANamedSideOrTheOneWithMostWins) {
  Table({"end={rounds=1, winner='blue'}"}).play("end, end").expect("result.winner = blue");
  const Words most{"end={rounds=1, winner='most hp'}"};
  Table(most).play("end, end").expect("result.winner = null");
  Table(most).set(with_a_rat).play("end * 3").expect("result.winner = blue");
  Table(most)
      .set(with_a_rat)
      .a("kill for bo")
      .play("use a, end, end")
      .expect("result.winner = red");
}

TEST(Ending, AConditionIsTestedAfterEachTurnAndTheGameIsScored) {
  Table({"end={if='ada.armor >= 2', winner='most hp, then most armor'}"})
      .a("armor += 2")
      .play("use a, use b")
      .expect("result = null")
      .play("end")
      .expect("result.winner = red; result.cause = score; events.-1.text ~ final scoring");
  Table({"end.if='armor > 0'", "actors.bo.armor=1"})
      .play("end")
      .expect("result = null")
      .play("end")
      .expect("round = 1; result.winner = null; result.cause = score");
  Table({"end={if='armor > 0', winner='blue'}"})
      .rule("turn_end", "armor += 1")
      .a("extra_turns = 1")
      .play("use a, end")
      .expect("result.winner = blue; ada.bonus_turns = 0");
}

TEST(Ending, LaterScoresSettleTiesAmongTheLeadersOnly) {
  const auto winner_by = [](const std::string& scores) {
    return Table(three_sides)
        .set({"end={if=true, winner='" + scores + "'}", "actors.cy={hp=9, armor=5}"})
        .play("end")
        .at("result.winner");
  };
  EXPECT_EQ(winner_by("most hp, then least turns"), "blue");
  EXPECT_EQ(winner_by("most hp, then most armor"), "null");
  EXPECT_EQ(winner_by("Most min(hp, 9), then most 0, then most armor"), "green");
  EXPECT_EQ(winner_by("least hp"), "green");
  Table({"end.winner='most hp then least turns'"}).is_refused({"comma"});
  Table({"end.winner='most hp, then turns'"}).is_refused({R"("most" or "least")"});
  Table({"end.if='target.hp > 0'"}).is_refused({"end.if", "target"});
}

TEST(Ending, AGameThatCannotEndIsUnfinishedNotATie) {
  const engine::Summary summary = Table({"end.max_rounds=50"}).simulate(20, "pass");
  EXPECT_EQ(summary.unfinished, 20U);
  EXPECT_EQ(summary.ties, 0U);
  EXPECT_EQ(summary.causes[static_cast<int>(engine::Word::stalled)], 20U);
  EXPECT_EQ(summary.rounds.at(50), 20U);
}

const Words two_missions{"missions.fortify.if='armor >= 2'", "missions.train.if='strength >= 2'"};

TEST(Mission, ASideWinsWhenItsOwnHoldsAfterSettling) {
  Table(two_missions)
      .dice({2})
      .a("armor = 2; strength = 2; strength = 0")
      .b("strength = 2")
      .expect("sides.red.mission.id = train; sides.blue.mission.id = fortify")
      .play("use a")
      .expect("result = null")
      .play("use b")
      .expect("result.winner = red; result.cause = mission");
}

TEST(Mission, TwoAtOnceTie) {
  Table(two_missions)
      .a("everyone.armor = 2; everyone.strength = 2")
      .play("use a")
      .expect("result.winner = null; result.cause = mission");
}

TEST(Mission, AHiddenOneIsShownOnlyToItsSide) {
  Table(two_missions)
      .set({"end.missions=hidden"})
      .dice({1})
      .seen_by("red")
      .expect("sides.red.mission.id = fortify; sides.blue.mission = null");
}

TEST(Clock, TimeoutIsNeverListedAndNeedsAClock) {
  Table().refuses("timeout", {"clock"});
  Table({"end={seconds=60, winner='blue'}"})
      .expect("legal = {use a, use b, end}")
      .play("timeout")
      .expect("result.winner = blue; result.cause = timeout");
}

TEST(Clock, ASidesClockPutsOutTheSideThatIsAsked) {
  Table({"end.seconds_per_side=60", "rest={}"})
      .hand("bo", "x")
      .a("damage 1")
      .play("use a, timeout")
      .expect("result.winner = red; result.cause = timeout");
  Table(three_sides)
      .set({"end={seconds=90, seconds_per_side=60}"})
      .play("timeout")
      .expect("ada.out = true; to_act = bo")
      .play("timeout all")
      .expect("result.winner = null");
}

TEST(Waves, EndWhenThePlayersHaveFallenOnlyIfTheRulesetAsks) {
  const auto fall = [](const char* key, const char* blow, const char* result) {
    Table({key, "end.last_side=false", "sides.blue.player=false"})
        .a(blow)
        .play("use a")
        .expect(result);
  };
  fall("end.needs_players=false", "pierce 30 to self", "result = null");
  fall("end.needs_players=true", "pierce 30", "result = null");
  fall("end.needs_players=true", "pierce 30 to self",
       "result.winner = blue; result.cause = damage");
  fall("end.needs_players=true", "pierce 30 to everyone", "result.winner = blue");
}

}  // namespace
}  // namespace attrition::test

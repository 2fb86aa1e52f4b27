#include <gmock/gmock.h>

#include <map>
#include <string>

#include "api/stall_report.hpp"
#include "document/json.hpp"
#include "session/replay.hpp"
#include "stall/remedies.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

using engine::Node;
using testing::HasSubstr;

constexpr std::int64_t few_nodes = 40'000;

Table& with_fatigue(Table&& table) {
  return table.set({"draw.when_empty=fatigue", "draw.per_turn=1"});
}

/// The report, once its replay has been played again and found to be what it says.
Node stall_of(Table& table, std::int64_t nodes = few_nodes) {
  Node report = engine::stall_report(table.loaded(), nodes);
  const auto session = engine::read_replay(write_json(report["replay"]));
  EXPECT_GE(session->game().round, report["longest"]["replayed"].integer());
  if (report["longest"]["exact"].boolean()) {
    EXPECT_TRUE(session->game().over());
    EXPECT_EQ(session->game().round, report["longest"]["rounds"].integer());
  }
  return report;
}

/// "endless", "unknown", "ends", or "ends in 8" where that is exact.
std::string verdict_of(Table& table, std::int64_t nodes = few_nodes) {
  const Node report = stall_of(table, nodes);
  const Node& longest = report["longest"];
  return report["verdict"].string() +
         (longest["exact"].boolean() ? " in " + std::to_string(longest["rounds"].integer()) : "");
}
std::string verdict_of(Table&& table) { return verdict_of(table); }

TEST(Stall, CountsWhatIsOwned) {
  Table shrinking({"end.if='ada.owned == 0'"});
  shrinking.deck("ada", "x x x").rule("turn_end", "move 1 from deck to lost");
  EXPECT_EQ(verdict_of(shrinking), "ends in 3");
  EXPECT_EQ(verdict_of(Table({"cards.x.values.vp='hp'"})), "endless");
}

TEST(Stall, StaminaLastsExactlyAsLongAsTheCards) {
  EXPECT_EQ(verdict_of(Table({"actors.hero.cards={step=9}"}).ruleset("stamina")), "ends in 29");
  EXPECT_EQ(verdict_of(Table().ruleset("stamina")), "ends in 35");
  EXPECT_EQ(verdict_of(Table({"rest.lose=0"}).ruleset("stamina")), "endless");
  EXPECT_EQ(verdict_of(Table({"turn.min_plays=0"}).ruleset("stamina")), "endless");
}

TEST(Stall, AnEndlessReplayGoesOnceRoundItsCycle) {
  Table table;
  const Node report = stall_of(table);
  EXPECT_THAT(write_json(report["cycle"]),
              HasSubstr(R"({"round":1,"rounds":1,"actions":2,"step":0,"script":["end","end"],)"));
  EXPECT_EQ(write_json(report["replay"]["actions"]), R"(["end","end"])");
}

TEST(Stall, FatigueEndsAGameOnlyIfHealingCannotKeepUp) {
  EXPECT_EQ(verdict_of(with_fatigue(Table())), "ends in 8");
  const Words heal = {"abilities.a={effect='heal 1'}", "fatigue.step=0"};
  EXPECT_EQ(verdict_of(with_fatigue(Table(heal))), "endless");
  EXPECT_EQ(verdict_of(with_fatigue(Table(heal)).set({"fatigue.first=2"})), "ends in 29");
  EXPECT_EQ(verdict_of(with_fatigue(Table({"fatigue.first=3", "fatigue.step=-1"}))), "endless");
  EXPECT_EQ(verdict_of(with_fatigue(Table()).a("fatigue = 0; heal 1")), "endless");
  EXPECT_EQ(
      verdict_of(
          with_fatigue(Table()).a("move 1 from hand to deck").deck("ada", "x").deck("bo", "x")),
      "endless");
  EXPECT_EQ(verdict_of(with_fatigue(Table()).rule("damaged", "heal amount")), "unknown");
  EXPECT_EQ(verdict_of(with_fatigue(Table()).rule("taking", "amount = 0")), "unknown");
  EXPECT_EQ(verdict_of(with_fatigue(Table()).rule("turn_start", "end_turn")), "endless");
}

TEST(Stall, CountersMatterOnlyAsFarAsTheyAreRead) {
  const Words tally = {"tracks.t={}", "tracks.u={}"};
  EXPECT_EQ(verdict_of(Table(tally).rule("turn_end", "t += 1; u += t + turns")), "endless");
  EXPECT_EQ(verdict_of(Table(tally).rule("turn_end", "t += 1; if t > 3 { heal 1 }")), "endless");
  EXPECT_EQ(verdict_of(Table(tally).rule("turn_end", "t += 1; u = t").rule("u >= 40", "win")),
            "ends in 40");
  EXPECT_EQ(verdict_of(Table().rule("turn_end", "if turns == 50 { lose }")), "ends in 50");
  EXPECT_EQ(verdict_of(Table().rule("turn_end", "if round % 7 == 0 { hp -= 10 }")), "ends in 21");
  EXPECT_EQ(verdict_of(Table().rule("turn_end", "if round % 7 == 0 { hp = 1 }")), "endless");
}

TEST(Stall, ManaCyclesOnlyOnceItHasStoppedGrowing) {
  Table table({"mana.max=6", "abilities.a.cost=1"});
  EXPECT_EQ(stall_of(table)["cycle"]["round"].integer(), 6);
  EXPECT_EQ(verdict_of(Table({"mana.max=20"}).rule("turn_start", "if mana == 20 { lose }")),
            "ends in 20");
}

TEST(Stall, TheSafetyCapsAreIgnored) {
  EXPECT_EQ(verdict_of(Table({"end.max_rounds=3"})), "endless");
  EXPECT_EQ(verdict_of(with_fatigue(Table({"end.max_rounds=3"}))), "ends in 8");
  EXPECT_EQ(verdict_of(Table({"end.rounds=1200"})), "ends in 1200");
  EXPECT_EQ(
      verdict_of(Table({"end.rounds=3"}).rule("damaged", "heal 1; pierce 1 to self").a("pierce 1")),
      "unknown");
}

TEST(Stall, ALoopWithinOneTurnBeatsAnyClock) {
  Table table({"end.rounds=2", "cards.x.effect='move this to hand'"});
  const Node report = stall_of(table.hand("ada", "x"));
  EXPECT_EQ(report["verdict"].string(), "endless");
  EXPECT_EQ(report["cycle"]["rounds"].integer(), 0);
  EXPECT_EQ(verdict_of(Table({"end.rounds=2"}).a("extra_turns = 1")), "endless");
  EXPECT_EQ(verdict_of(Table({"end.rounds=2"}).a("extra_turns = 1; end_turn")), "endless");
  EXPECT_EQ(verdict_of(Table({"end.rounds=2", "speed={}"})), "ends in 2");
}

TEST(Stall, ReshufflesThatAreLimitedNeedNotBeUsed) {
  const Words limited = {"draw.when_empty=reshuffle", "draw.max_reshuffles=2", "draw.per_turn=1"};
  EXPECT_EQ(verdict_of(Table(limited).deck("ada", "x y").deck("bo", "x y")), "endless");
  EXPECT_EQ(
      verdict_of(
          Table(limited).set({"draw.discard_hand=true"}).deck("ada", "x y").deck("bo", "x y")),
      "ends in 7");
}

TEST(Stall, ChanceCooperates) {
  EXPECT_EQ(verdict_of(Table().rule("turn_start", "if chance(99) { lose }")), "endless");
  EXPECT_EQ(verdict_of(Table({"actors.ada.hp=3"}).rule("turn_start", "hp -= 1d3")), "ends in 3");

  // No seed rolls sixty ones.
  const Node report = stall_of(Table().rule("turn_start", "hp -= 1d6"), 400'000);
  EXPECT_EQ(report["longest"]["rounds"].integer(), 30);
  EXPECT_LT(report["longest"]["replayed"].integer(), 30);
  EXPECT_FALSE(report["longest"]["exact"].boolean());
}

TEST(Stall, TheDealCooperates) {
  Table table(
      {"draw.shuffle=true", "draw.opening=1", "end.rounds=5", "actors.ada.cards={x=20,y=1}"});
  table.rule("turn_end", "if count(hand where card_is(y)) == 0 { lose }", "who='ada'");
  EXPECT_EQ(verdict_of(table), "ends in 5");
}

TEST(Stall, ProofsDecideGamesTooLargeToSearch) {
  const auto reason = [](Table& table) {
    const Node report = stall_of(table, 5'000);
    return report["verdict"].string() + ": " + report["reason"].string();
  };
  EXPECT_THAT(reason(Table().ruleset("reference-duel")), HasSubstr("'s fatigue"));
  EXPECT_THAT(reason(Table({"draw.when_empty=lose"}).ruleset("reference-duel")),
              HasSubstr("ends: Play uses up"));
  EXPECT_THAT(reason(Table({"actors.hero.cards={step=20,leap=20,burn=20}"}).ruleset("stamina")),
              HasSubstr("ends: Play uses up Hero's cards"));
  const Words recycled = {"draw.when_empty=reshuffle", "doom={}"};
  EXPECT_EQ(verdict_of(Table(recycled).ruleset("reference-duel"), 5'000), "ends in 20");
}

TEST(Stall, AClockThatCanBeTurnedBackProvesNothing) {
  EXPECT_EQ(verdict_of(Table({"doom={}"})), "ends in 20");
  EXPECT_EQ(verdict_of(Table({"doom={}"}).a("doom -= 1")), "endless");
  EXPECT_EQ(verdict_of(Table({"narrator={}"})), "ends in 91");
}

TEST(Stall, AnEndingThatPlayersCanWardOffIsNoClock) {
  for (const char* condition : {"if='ward == 0'", "if='ward < 1 and round > 2'", "if='not ward'"}) {
    Table table({"tracks.ward={scope='game'}"});
    table.a("ward = 1").rule("round_end", "lose 'overrun' for red", condition);
    EXPECT_EQ(verdict_of(table), "endless") << condition;
  }
}

TEST(Stall, RestsNeedNotStopWhileNewcomersHandOverTheirCards) {
  Table table({"actors.ada.draw={per_turn=1,when_empty='fatigue'}", "fatigue.step=0",
               "rest={who=['ada'],short=false,min_discard=1}",
               "actors.bo.rules=[{on='turn_start',do='summon imp'}]",
               "actors.imp={cards=['x'],draw={opening=1}}"});
  table.set(
      {"cards.x.effect='move all from ada.lost to self.lost; move this to discard for ada; kill "
       "for self'"});
  EXPECT_EQ(verdict_of(table, 1'000), "unknown");
  table.play("end * 3; end, play x; rest long, choose x, end, play x * 100");
  table.expect("result = null; ada.hp = 29");
}

TEST(Stall, FollowsAnEndingByCondition) {
  EXPECT_EQ(verdict_of(Table({"end.if='turns >= 4'"})), "ends in 4");
  EXPECT_EQ(verdict_of(Table({"end.if='armor >= 2'"}).a("armor = 2")), "endless");
  EXPECT_EQ(
      verdict_of(Table({"end.if='g >= 6'", "tracks.g.scope=game"}).rule("turn_end", "g += 1")),
      "ends in 3");
}

TEST(Stall, APartyCanRestInADungeonForEverUnlessAClockRuns) {
  EXPECT_EQ(verdict_of(Table().ruleset("escape")), "endless");
  EXPECT_THAT(verdict_of(Table().ruleset("escape").variant("doom")), HasSubstr("ends"));
}

TEST(Stall, TooSmallABudgetGivesUnknownAndStillAReplay) {
  EXPECT_EQ(verdict_of(Table().rule("turn_end", "hp -= 1d2 - 1"), 1), "unknown");
}

TEST(Stall, KeepsToItsBudget) {
  for (const char* name : {"escape", "settlers", "fatigue-duel"})
    EXPECT_LE(stall_of(Table().ruleset(name), 20'000)["nodes"].integer(), 20'100) << name;
}

TEST(Stall, APositionHoldsWhatOnlyLastsAWhile) {
  const Words marked = {"keywords.k={}", "tracks.t={}"};
  EXPECT_EQ(verdict_of(Table(marked).rule("turn_end", "if has(k) > 2 { tie }; give k")),
            "ends in 4");
  EXPECT_EQ(verdict_of(Table().rule("turn_end", "at turn_start { at turn_start { tie } }")),
            "ends in 3");
  EXPECT_EQ(
      verdict_of(Table(marked).rule("turn_start", "t += 1 until turn_end").rule("t >= 2", "tie")),
      "endless");
  Table dearer(
      {"rules=[{on='turn_end', do='each card in hand { card.cost += 1; if card.cost > 4 { tie } "
       "}'}]",
       "cards.x.if=false"});
  EXPECT_EQ(verdict_of(dearer.hand("ada", "x")), "ends in 5");
}

TEST(Stall, ABoostThatEndsWithTheRoundIsHeardOfEvenWhereNobodyActs) {
  Table table({"tracks={t={scope='game'},u={scope='game'}}"});
  table.rule("round_start", "t += 1 until round_end; everyone.skips = 1").rule("t <= 0", "u += 1");
  EXPECT_EQ(verdict_of(table.rule("u >= 9", "tie")), "ends in 9");
}

TEST(Stall, ACounterMattersOnlyUntilWhatReadsItStopsChanging) {
  const Node report = stall_of(Table().rule("turn_end", "hp = 9 + min(4, (round - 3) / 2)"));
  EXPECT_EQ(report["cycle"]["round"].integer(), 12);
}

TEST(Stall, CardsThatPileUpInLostCountOnlyIfSomethingReadsThem) {
  const Words littering = {"rules=[{on='turn_end', do='create 1 x in lost'}]"};
  Table table(littering);
  EXPECT_EQ(stall_of(table)["cycle"]["round"].integer(), 1);
  EXPECT_EQ(verdict_of(Table(littering).set({"end.if='lost >= 6'"})), "ends in 6");
}

TEST(Stall, FindsAHabitThatKeepsAFightGoing) {
  Table table({"draw={shuffle=true,per_turn=3,discard_hand=true,when_empty='reshuffle'}",
               "turn.max_plays=2", "actors.ada={hp=12,cards={x=6,y=3,z=3}}",
               "cards.x.effect='damage 9'", "cards.y.effect='heal 3'",
               "cards.z.effect='pierce 2 to self'", "actors.bo.abilities=[]"});
  const Node report =
      stall_of(table.rule("turn_end", "damage 2 to enemies", "name='Bite',who='bo'"), 200'000);
  EXPECT_EQ(report["verdict"].string(), "endless");
  EXPECT_THAT(write_json(report["cycle"]["cards"]), HasSubstr(R"("y")"));
  EXPECT_EQ(write_json(report["cycle"]["rules"]), R"(["Bite"])");
}

TEST(Stall, SaysWhetherOneSideCanForceTheCycle) {
  const auto forced_by = [](std::string_view red) {
    Table table({"abilities.a={effect='damage 4'}", "actors.bo.abilities=['a']", red});
    return write_json(stall_of(table, 400'000)["cycle"]["forced_by"]);
  };
  EXPECT_EQ(forced_by("abilities.b={effect='heal 1'}"), "[]");
  EXPECT_EQ(forced_by("abilities.b={effect='heal 9'}"), R"(["red"])");
}

TEST(Stall, EveryRemedyEndsTheGame) {
  Table table(
      {"draw.per_turn=1", "abilities.a={effect='heal 1'}", "abilities.b={effect='damage 4'}"});
  const Node report = stall_of(table, 2'000'000);
  std::map<std::string, std::string> offered;
  for (const Node& remedy : report["remedies"].items()) {
    offered[remedy["name"].string()] = write_json(remedy["set"]);
    engine::LoadOptions options = table.loaded()->options;
    for (std::string& line : engine::Remedy{.changes = remedy["set"]}.overrides())
      options.overrides.push_back(line);
    const auto cured = engine::load_ruleset_tree(table.loaded()->written, options);
    const engine::Stall stall = engine::search_for_stall(cured->rules, 5'000, 1);
    EXPECT_FALSE(stall.cycle) << write_json(remedy);
    EXPECT_LE(stall.rounds, remedy["last_round"].integer()) << write_json(remedy);
  }
  // Flat fatigue would lose to the heal.
  EXPECT_THAT(offered["Fatigue"], HasSubstr(R"("fatigue.step":1)"));
  EXPECT_THAT(offered["Doom"], HasSubstr("doom.thresholds"));
  EXPECT_EQ(offered.count("Stamina"), 0U);
}

TEST(Stall, NamesWhatStandsInTheWayOfAProof) {
  Table table({"actors.hero.cards={step=20,leap=20,salvage=1}",
               "cards.salvage={name='Salvage',effect='move 2 chosen from lost to hand'}"});
  const Node report = stall_of(table.ruleset("stamina"), 10);
  EXPECT_EQ(write_json(report["obstacles"]), R"(["Salvage brings lost cards back."])");
}

}  // namespace
}  // namespace attrition::test

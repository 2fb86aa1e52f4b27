#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "expedition/expedition.hpp"
#include "lab/summary.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

struct Village : Table {
  explicit Village(const Words& overrides = {}) {
    ruleset("cellar").set(
        {"campaign={gold=100, weeks=3, expeditions=2, party=2, reward=5}", "stress.resist=0",
         "abilities.inn={town={stay=true}, pay={gold=60}, effect='stress -= 15'}"});
    set(overrides);
  }
};

TEST(Town, ThePlayerPicksTheParty) {
  Village({"campaign.party=1"})
      .expect("expedition.phase = town; tracks.week = 1; round = 0; pending = null")
      .refuses("embark", {"at least one"})
      .refuses("go hall", {"in town"})
      .play("send bo")
      .refuses("send bo", {"already"})
      .refuses("send ada", {"full"})
      .play("embark")
      .expect("to_act = bo; ada.at_home = true; ada.out = false")
      .play("end")
      .expect("to_act = bo; round = 2");
}

TEST(Town, HpAndCardsComeBackFreeAndStressDoesNot) {
  Village({"cards.x.lost=true"})
      .hand("ada", "x x")
      .b("hp -= 9; stress += 40")
      .play("send ada, embark, play x, use b, go hall, go den, use a, retreat")
      .expect("expedition.phase = town; tracks.week = 2; tracks.gold = 130; tracks.loot = 0")
      .expect(
          "ada.hp = 30; ada.hand = [x, x]; ada.tracks.stress = 60; bo.tracks.stress = 0; size "
          "actors = 2");
}

TEST(Town, ReliefCostsGoldAndTheWeekInLimitedSlots) {
  Village({"tracks.gold.start=30", "actors.ada.tracks.stress=20"})
      .play("use inn as ada")
      .expect("tracks.gold = 70; ada.tracks.stress = 5")
      .refuses("use inn as bo", {"1 a week"})
      .refuses("send ada", {"already"})
      .play("end, use inn as bo, end")
      .refuses("use inn as bo", {"costs 60 gold", "has 10"});
}

TEST(Town, TheDeadStayDeadAndRecruitsTakeTheirPlace) {
  Village({"campaign.recruits=['ada']", "campaign.recruit_cost=40"})
      .b("kill for self")
      .play("send ada, embark, go hall, go den, use a, use b")
      .expect("result = null; expedition.phase = town; ada.out = true; tracks.gold = 100")
      .refuses("send ada", {"living"})
      .play("recruit ada")
      .refuses("recruit ada", {"1 a week"})
      .expect("tracks.gold = 60; ada#2.out = false")
      .play("send bo, send ada#2, embark, use b, use b")
      .expect("result.winner = monsters");
}

TEST(Town, ACampaignIsWonByExpeditionsAndLostByWeeks) {
  Village()
      .play("send ada, embark, go hall, go lair, use a")
      .expect("result = null; tracks.completed = 1; tracks.gold = 105")
      .play("send ada, embark, go hall, go lair, use a")
      .expect("result.winner = heroes; result.cause = completed");
  Village().play("end * 3").expect("result.winner = monsters; result.cause = time");
}

TEST(Town, ACampaignIsLostWithItsLastHeroThoughASummonStands) {
  Village({"actors.hound.abilities=['a']"})
      .b("kill for party; summon hound")
      .play("send ada, send bo, embark, use b")
      .expect("result.winner = monsters; result.cause = effect; hound.out = false");
}

TEST(Town, ALongCampaignNeverRunsOutOfSlots) {
  Village table({"campaign.weeks=200", "campaign.recruits=['ada']"});
  table.b("kill for self");
  for (int week = 0; week < 100; ++week) {
    table.play("recruit ada");
    const std::string recruit = table.at("actions.-3.target");
    table.play("send " + recruit + ", embark, go hall, go den, use b");
  }
  EXPECT_EQ(engine::expedition_of(table.game()).counts.heroes_lost, 100U);
  EXPECT_EQ(table.game().overflows, 0);
}

TEST(Camp, StayLowersMoodInStagesAndCampRaisesIt) {
  Village({"mood={stage=2, stay_mood=4, difficulty=150, building_cost=50}"})
      .play("send ada, embark; end * 5")
      .expect("ada.tracks.mood = -12; bo.tracks.mood = 0")
      .play("retreat, use build_common_room, use take_bedroom as ada")
      .expect("ada.tracks.mood = 10; bo.tracks.mood = 4")
      .refuses("use take_bedroom as bo");
}

TEST(Camp, AnUnburiedCorpseLowersMoodUntilItIsBuried) {
  Village({"mood={corpse_mood=6, burial_mood=3}"})
      .b("kill for self")
      .play("send ada, embark, use b")
      .expect("bo.tracks.mood = -6")
      .play("use bury")
      .expect("bo.tracks.mood = 3; tracks.unburied = 0; tracks.gold = 60");
}

TEST(Camp, ACollapseEndsWithAWeekOffAndSupperMustSuitTheDiet) {
  Village({"mood.start=0", "hunger.diet_mood=5", "actors.ada.tags=['herbivore']",
           "actors.ada.tracks={collapsed=1, hunger=30}"})
      .play("use convalesce as ada, use dine_meat as ada")
      .expect("ada.tracks.collapsed = 0; ada.tracks.hunger = 100; ada.tracks.mood = -5");
}

TEST(Hamlet, APartyCanWinEveryFightAndStillLoseTheExpedition) {
  Table table;
  table.ruleset("hamlet").set({"stress.per_beat=4"}).seed(13);
  std::istringstream script(
      file_text(ATTRITION_SOURCE_DIR "/tests/rulesets/hamlet-every-fight-won.txt"));
  for (std::string line; std::getline(script, line);) {
    if (!line.starts_with('#')) table.play(line);
  }
  table
      .expect(
          "tracks.fights = 3; aldith.hp = 26; aldith.tracks.stress = 169; corwen.tracks.stress = "
          "163")
      .play("retreat")
      .expect("expedition.phase = town");
  const engine::ExpeditionCounts& counts = engine::expedition_of(table.game()).counts;
  EXPECT_EQ(counts.fates[static_cast<int>(engine::Fate::retreat)], 1U);
  EXPECT_EQ(counts.fights_won, counts.fights);
  EXPECT_EQ(counts.heroes_lost, 0U);
}

TEST(Guide, NeitherAlwaysWinsNorAlwaysLosesNorStalls) {
  for (const char* name : {"disaster-dungeon", "hamlet", "settlers"}) {
    const engine::Summary summary = Table().ruleset(name).simulate(20, "greedy");
    EXPECT_GT(summary.wins[0], 0U) << name;
    EXPECT_LT(summary.wins[0], 20U) << name;
    EXPECT_EQ(summary.unfinished + summary.overflows, 0U) << name;
  }
}

TEST(Guide, SearchesWhenOnlyASecretDoorLeadsOn) {
  Table table({"dungeon.rooms.hall.doors={lair='secret', den='open'}"});
  EXPECT_EQ(table.ruleset("cellar").simulate(3, "greedy").wins[0], 3U);
}

TEST(Guide, RetreatsWhenThereIsNoWayOn) {
  Table table({"dungeon.rooms.hall.doors={lair='locked', den='open'}"});
  EXPECT_EQ(table.ruleset("cellar").simulate(3, "greedy").ties, 3U);
}

TEST(Guide, AChoiceInTownIsWeighedWithoutPlayingOutTheWeeks) {
  Table table({"campaign={weeks=100000, expeditions=3}", "cards.y={effect='damage 1'}",
               "actors.ada.cards=['x', 'y', 'x', 'y']",
               "rules=[{on='week', who='ada', do='move 1 chosen from deck to hand'}]"});
  EXPECT_EQ(table.ruleset("cellar").simulate(20, "greedy").wins[0], 20U);
}

TEST(Escape, HasEveryVariantOfTheSurvey) {
  const auto survey = Table().ruleset("exhaustion-survey").loaded();
  const auto escape = Table().ruleset("escape").loaded();
  for (const engine::Member& variant : survey->written["variants"].members()) {
    EXPECT_NE(escape->written["variants"].find(variant.key), nullptr) << variant.key;
  }
}

TEST(Town, BoostsAndDelaysEndWithTheExpedition) {
  Village({"actors.ada.armor=3"})
      .b("strength += 2 until turn_end; armor += 5 until turn_end; at round_end { hp -= 9 }; "
         "at town { spirit += 1 }")
      .play("send ada, embark, use b, retreat, send ada, embark")
      .expect("ada.strength = 0; ada.spirit = 1")
      .play("end")
      .expect("ada.armor = 3; ada.hp = 30");
}

TEST(Town, HpComesBackWholeAfterAMonstersAura) {
  Village({"actors.leech={auras=[{to='enemies', max_hp=-5}]}"})
      .b("summon leech for monsters")
      .play("send ada, embark, use b")
      .expect("ada.max_hp = 25")
      .play("retreat")
      .expect("ada.hp = 30");
}

}  // namespace
}  // namespace attrition::test

#include <gtest/gtest.h>

#include "document/json.hpp"
#include "expedition/expedition.hpp"
#include "observe/observation.hpp"
#include "rules/driver.hpp"
#include "rules/hash.hpp"
#include "support/table.hpp"
#include "text/actions.hpp"
#include "views/preview.hpp"
#include "views/view_expedition.hpp"

namespace attrition::test {
namespace {

struct Cellar : Table {
  explicit Cellar(const Words& overrides = {}) : Table(overrides) { ruleset("cellar"); }
};

TEST(Walking, AStepEndsTheRoundAndIsOneBeat) {
  Cellar({"torch.burn=6"})
      .play("go hall")
      .expect("expedition.room = hall; round = 2; to_act = ada; tracks.light = 94; tracks.stay = 1")
      .expect("ada.turns = 1; bo.turns = 1")
      .play("end, end")
      .expect("tracks.light = 88; tracks.stay = 2");
}

TEST(Walking, HeroesWhoMustPlayStillDoOnTheWay) {
  Cellar({"turn.min_plays=1"})
      .hand("bo", "x")
      .play("go hall")
      .expect("to_act = bo; expedition.room = gate; expedition.heading = hall")
      .refuses("retreat", {"on its way to hall"})
      .play("play x")
      .expect("expedition.room = hall");
}

TEST(Walking, OnlyKnownDoorsLeadAnywhere) {
  Cellar()
      .expect("legal = {use b, go hall, search, retreat, end}")
      .refuses("go lair", {"knows no door from gate to lair"})
      .refuses("go nook", {"knows no door from gate to nook"})
      .refuses("go hal", {"hall"})
      .refuses("embark", {"town"})
      .play("search")
      .expect("events.-2.text ~ finds 1 secret door")
      .expect("to_act = bo; legal = {use b, go hall, go nook, retreat, end}")
      .play("go nook")
      .expect("tracks.loot = 7");
  Table().refuses("go hall", {"no dungeon"}).refuses("retreat", {"no dungeon"});
}

TEST(Walking, AnObstacleIsPaidForOnceUnlessItLasts) {
  Cellar().refuses("go vault", {"costs 1 keys", "has 0"});
  Cellar({"tracks.keys.start=1"})
      .play("go vault, go gate, go vault")
      .expect("tracks.keys = 0; tracks.loot = 50");
  Cellar({"dungeon.obstacles.locked={lasting=true, effect='damage 2 to self', if='stay < 2'}"})
      .play("go vault, go gate")
      .expect("ada.hp = 26; bo.hp = 30")
      .refuses("go vault", {"only if"});
}

TEST(Fights, ClearingARoomEndsTheFightAndNotTheGame) {
  Cellar()
      .rule("victory", "armor += 5", "who='heroes'")
      .play("go hall, go den")
      .expect("rat.side = monsters; tracks.fighting = 1; tracks.loot = 0")
      .refuses("go hall", {"fight"})
      .play("use a")
      .expect(
          "result = null; tracks.fighting = 0; tracks.fights = 1; tracks.loot = 30; bo.armor = 5")
      .play("go hall, go den")
      .expect("actors.rat = absent; tracks.loot = 30")
      .play("go hall, go lair, use a")
      .expect("result.winner = heroes; result.cause = completed");
}

TEST(Fights, AWipedOutPartyLoses) {
  Cellar()
      .b("damage 30 to party")
      .play("use b")
      .expect("result.winner = monsters; result.cause = damage");
}

TEST(Fights, ARescueEndsBackAtTheEntrance) {
  Cellar({"dungeon.objective=rescue"})
      .play("go hall, go lair, use a, go hall")
      .expect("result = null; expedition.reached_goal = true")
      .play("go gate")
      .expect("result.cause = completed");
}

TEST(Fights, AnEntryMovesOnATierEachTimeAndAFarmedFloorDropsLess) {
  Cellar({"dungeon.patrol=100", "dungeon.drop=100", "dungeon.depletion=40"})
      .play("end, end")
      .expect("size actors = 3; rat.out = false")
      .play("use a, end, end")
      .expect("size actors = 4; tracks.loot = 100")
      .play("use a on rat, use a, end, end")
      .expect("ogre.out = false; tracks.loot = 160")
      .play("use a, end, end")
      .expect("ogre.out = false; tracks.loot = 180")
      .play("use a")
      .expect("tracks.loot = 180");
}

TEST(Fights, MonstersRespawnOnlyWhereThereWereSome) {
  Cellar({"dungeon.respawn=100"})
      .play("go hall, go den, use a, go hall")
      .expect("tracks.fighting = 0")
      .play("go den")
      .expect("tracks.fighting = 1");
}

TEST(Fights, NoiseBringsTheNeighboursButNotTheGoalsKeeper) {
  Cellar()
      .b("noise += 10")
      .play("go hall, use b, end, end")
      .expect("rat.out = false; actors.ogre = absent; tracks.noise = 0")
      .play("use a, go den")
      .expect("tracks.fighting = 0; tracks.loot = 30");
}

TEST(Fights, SlotsAndNamesAreReusedForEver) {
  Cellar table({"dungeon.patrol=100", "dungeon.encounters.vermin.tiers=[['rat']]"});
  table.play("end, end, use a * 100")
      .expect("tracks.fights = 100; size actors = 3; rat.out = true");
  EXPECT_EQ(table.game().overflows, 0);
}

TEST(Rooms, EachKindOfFeatureHasItsMoment) {
  Cellar({"dungeon.features.pit={kind='trap', effect='damage 5 to self'}",
          "dungeon.features.gas={kind='hazard', tags=['foul'], effect='damage 1 to party'}",
          "dungeon.features.key={kind='tool', effect='keys += 1'}",
          "dungeon.rooms.hall.features=['pit', 'gas', 'key']"})
      .rule("enter", "armor += 1",
            "who='bo', if='room_is(foul) and room_is(hall) and room_is(trap)'")
      .play("go hall")
      .expect("ada.hp = 24; bo.hp = 29; bo.armor = 1; tracks.keys = 1")
      .play("go gate, go hall")
      .expect("ada.hp = 23; tracks.keys = 1");
}

TEST(Rooms, ASurvivorTradesOnce) {
  Cellar({"dungeon.features.miner={kind='survivor', pay={hp=4}, reveals=2, effect='keys += 1'}",
          "dungeon.rooms.gate.features=['miner']"})
      .expect("size expedition.rooms = 3; expedition.goal = null")
      .play("trade")
      .expect("ada.hp = 26; tracks.keys = 1; size expedition.rooms = 6; expedition.goal = lair")
      .refuses("trade", {"nobody"});
}

TEST(Rooms, ANeighbourGivesItsClueAndNothingElse) {
  Cellar().play("go hall").expect(
      "expedition.rooms.0.clue = Squeaks.; expedition.rooms.0.kind = null");
}

TEST(Retreat, KeepsTheLootAndCostsTwentyStressWhateverTheLight) {
  Cellar({"stress.resist=50", "torch.start=0", "torch.loot_bonus=0"})
      .play("go hall, go den, use a, retreat")
      .expect("result.winner = null; result.cause = retreat; tracks.loot = 30")
      .expect("ada.tracks.stress = 20; bo.tracks.stress = 20; ada.out = false");
  Cellar().play("go hall, go den, retreat").expect("result.cause = retreat");
  Cellar({"dungeon.retreat.if='not fighting'"})
      .play("go hall, go den")
      .refuses("retreat", {"only if"});
}

TEST(Retreat, MayDropItems) {
  Cellar({"tracks.keys.start=3", "dungeon.retreat.items=['keys']"})
      .dice({2, 1, 2})
      .play("retreat")
      .expect("tracks.keys = 1");
}

TEST(Retreat, LosesWhoeverCannotWalkAndIsNotCarried) {
  const Words lame{"sides.heroes.actors=['ada', 'bo', 'bo']", "dungeon.retreat.can_walk='is(ada)'",
                   "stress.resist=0"};
  Cellar table(lame);
  const auto preview =
      engine::preview_of(table.game(), engine::read_action(table.game(), "retreat"));
  EXPECT_EQ(preview.at(0), "Each hero gains 20 stress.");
  EXPECT_EQ(preview.at(1), "Bo 2 cannot walk, and would be lost.");
  table.play("retreat").expect("bo.out = false; bo#2.cause = abandoned; result.cause = retreat");
}

TEST(Fog, NothingUnexploredReachesAViewOrASample) {
  const auto known_of = [](const Words& overrides) {
    Cellar table(overrides);
    const engine::Game& game = table.play("go hall").game();
    engine::Game sample(game.rules);
    engine::Observation(game, 0).sample(sample, 1);
    return std::pair(engine::write_json(engine::expedition_node(game)), engine::hash(sample));
  };
  EXPECT_EQ(known_of({}),
            known_of({"dungeon.rooms.vault={kind='monster'}", "dungeon.rooms.den.treasure=0",
                      "dungeon.rooms.nook.doors=['lair']",
                      "dungeon.rooms.hall.doors={lair='open', den='open', nook='secret'}"}));
}

TEST(Fog, ARoundOfNothingLeavesTheFingerprintAsItWas) {
  Cellar table;
  const std::uint64_t before = engine::expedition_fingerprint(table.game());
  EXPECT_EQ(engine::expedition_fingerprint(table.play("end * 6").game()), before);
  EXPECT_NE(engine::expedition_fingerprint(table.play("go hall, go gate").game()), before);
}

TEST(Harness, TheCellarPlaysSoundlyUnderEachTurnOrder) {
  for (const char* order :
       {"turn.order=seat", "turn.order=side", "turn.commit=1", "speed.system=ticks"}) {
    Cellar({order, "dungeon.patrol=20", "campaign.recruits=['bo']", "rest.lose=1",
            "actors.ada.cards={x=4}", "draw.opening=2", "actors.rat.abilities=['a']",
            "dungeon.retreat.if='stay > 4'"})
        .plays_soundly(300);
  }
}

}  // namespace
}  // namespace attrition::test

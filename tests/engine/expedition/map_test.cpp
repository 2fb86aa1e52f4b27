#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "compile/compile.hpp"
#include "expedition/charting.hpp"
#include "rules/driver.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

using namespace engine;

using KindCounts = std::array<int, 5>;

std::shared_ptr<const LoadedRuleset> disaster_of(int rooms) {
  const std::string size = "dungeon.rooms=" + std::to_string(rooms);
  return Table({size}).ruleset("disaster-dungeon").loaded();
}

KindCounts kinds_in(const engine::Game& game) {
  KindCounts counts{};
  for (const Room& room : rooms_of(game)) ++counts[static_cast<int>(room.kind)];
  return counts;
}

/// By room: where its doors lead.
using Exits = std::vector<std::vector<int>>;

Exits exits_of(const engine::Game& game, bool (*usable)(const Door&)) {
  Exits exits(dungeon_of(game).room_count);
  for (const Door& door : doors_of(game)) {
    if (!usable(door)) continue;
    exits[door.from].push_back(door.to);
    exits[door.to].push_back(door.from);
  }
  return exits;
}

/// By room: the room before it on a shortest way from the entrance that avoids `closed`, or -1.
std::vector<int> ways_in(const Exits& exits, int closed = -1) {
  std::vector<int> before(exits.size(), -1);
  std::vector<int> reached{before[0] = 0};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const int next : exits[reached[at]]) {
      if (next == closed || before[next] >= 0) continue;
      before[next] = reached[at];
      reached.push_back(next);
    }
  }
  return before;
}

/// What is wrong with a generated map, if anything.
std::string fault_in_map(const engine::Game& game) {
  const int size = dungeon_of(game).room_count;
  const int goal = size - 1;
  if (kinds_in(game) != proportions(size)) return "it is stocked out of proportion";
  const std::vector<int> any_way = ways_in(exits_of(game, any_door));
  if (std::count(any_way.begin(), any_way.end(), -1) > 0) return "a room is cut off";
  const Exits open = exits_of(game, is_free);
  const std::vector<int> free_way = ways_in(open);
  if (free_way[goal] < 0) return "it has no free path";
  // Two paths share no room if no one room lies on them all. Any such room is on this one.
  for (int room = free_way[goal]; room != 0 && size > 3; room = free_way[room]) {
    if (ways_in(open, room)[goal] < 0) return "it has only one free path";
  }

  std::set<std::pair<int, int>> cells;
  std::int32_t treasure = 0;
  for (const Room& room : rooms_of(game)) {
    if (!cells.emplace(room.x, room.y).second) return "two rooms overlap";
    const bool threat = room.kind != RoomKind::empty && room.kind != RoomKind::treasure;
    if (dungeon_of(game).has_threat(room) != threat) return "a room belies its kind";
    treasure += room.treasure;
  }
  return treasure == dungeon_of(game).treasure.constant ? "" : "its treasure does not add up";
}

TEST(Stocking, TwentyOneRoomsAreAlwaysTheSameMix) {
  const auto loaded = disaster_of(21);
  engine::Game game(loaded->rules);
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    start(game, seed);
    ASSERT_EQ(kinds_in(game), (KindCounts{7, 4, 4, 3, 3})) << "seed " << seed;
  }
}

TEST(Stocking, RoomsLeftOverGoToMonsterTreasureGuardedAndTrapInThatOrder) {
  EXPECT_EQ(proportions(5), (KindCounts{1, 1, 1, 1, 1}));
  EXPECT_EQ(proportions(6), (KindCounts{2, 1, 1, 1, 1}));
  EXPECT_EQ(proportions(7), (KindCounts{2, 2, 1, 1, 1}));
  EXPECT_EQ(proportions(10), (KindCounts{3, 2, 2, 2, 1}));
  EXPECT_EQ(proportions(200), (KindCounts{66, 34, 34, 33, 33}));
}

TEST(Stocking, ADrawnMapCanBeStockedToo) {
  Table table({"dungeon.stock=true", "dungeon.features.pit.kind=trap", "dungeon.rooms.den={}",
               "dungeon.rooms.lair={}", "dungeon.rooms.vault={}", "dungeon.rooms.nook={}"});
  EXPECT_EQ(kinds_in(table.ruleset("cellar").game()), proportions(6));
}

TEST(FreePath, EverySizeHasTwoOverManySeeds) {
  // Loading is far slower than generating, so one ruleset is resized.
  engine::Ruleset rules = engine::compile(disaster_of(21)->rules);
  const auto dungeon = std::make_shared<Dungeon>(*rules.dungeon);
  rules.dungeon = dungeon;
  for (int size = 3; size <= limits::rooms; ++size) {
    dungeon->room_count = size;
    dungeon->most_doors = 2 * size;
    dungeon->goal = static_cast<RoomId>(size - 1);
    engine::Game game(rules);
    for (int seed = 0; seed < (size < 30 ? 40 : 5); ++seed) {
      start(game, mix(size, seed));
      ASSERT_EQ(fault_in_map(game), "") << size << " rooms, seed " << mix(size, seed);
    }
  }
}

TEST(FreePath, NoRunOfLuckCanSpoilIt) {
  struct Loaded final : Oracle {
    std::uint32_t decide(std::uint32_t outcomes) override {
      return rolls[next++ % rolls.size()] % outcomes;
    }
    std::vector<std::uint32_t> rolls;
    std::size_t next = 0;
  };
  const std::array rulesets{disaster_of(5), disaster_of(9), disaster_of(36), disaster_of(200)};
  EXPECT_TRUE(rc::check([&] {
    Loaded luck;
    luck.rolls =
        *rc::gen::nonEmpty(rc::gen::resize(6, rc::gen::arbitrary<std::vector<std::uint32_t>>()));
    engine::Game game((*rc::gen::elementOf(rulesets))->rules);
    game.oracle = &luck;
    start(game, 0);
    RC_ASSERT(fault_in_map(game).empty());
  }));
}

TEST(Map, DependsOnlyOnTheSeed) {
  const auto loaded = disaster_of(40);
  engine::Game game(loaded->rules);
  const auto map_of = [&](std::uint64_t seed) {
    start(game, seed);
    return expedition_fingerprint(game);
  };
  const std::uint64_t first = map_of(7);
  EXPECT_NE(map_of(8), first);
  EXPECT_EQ(map_of(7), first);
}

TEST(Map, HoldsOnlyWhatSuitsItsThemeAndAge) {
  const auto loaded = Table({"dungeon.rooms=200", "dungeon.theme=flood", "dungeon.age=years"})
                          .ruleset("disaster-dungeon")
                          .loaded();
  engine::Game game(loaded->rules);
  start(game, 1);
  std::set<std::string> found;
  for (const Room& room : rooms_of(game)) {
    for (const Entry feature : room.features()) found.insert(dungeon_of(game).features[feature].id);
    if (room.encounter != no_entry) found.insert(dungeon_of(game).encounters[room.encounter].id);
  }
  for (const char* id : {"eels", "undertow", "toll_house"}) EXPECT_TRUE(found.contains(id)) << id;
  for (const char* id : {"cinders", "open_grave", "lost_child"})
    EXPECT_FALSE(found.contains(id)) << id;
}

TEST(Map, FaultsAreNamedAtLoad) {
  const auto refused = [](const Words& overrides, const Words& words) {
    Table(overrides).ruleset("cellar").is_refused(words);
  };
  refused({"dungeon.rooms.hall.doors=['den']"}, {"the goal \"lair\" cannot be reached", "gate"});
  refused({"dungeon.rooms.hall.doors=['lair', 'attic']"}, {"attic", "hall", "nowhere"});
  refused({"dungeon.rooms.hall.doors={lair='lokced'}"}, {"lokced", "locked"});
  refused(
      {"dungeon.rooms.hall.doors=['lair', 'vault', 'gate']", "dungeon.rooms.vault.doors=['gate']"},
      {"twice"});
  refused({"dungeon.rooms.hall.at=[1, 1]"}, {"every room"});
  refused({"dungeon.goal=gate"}, {"also the entrance"});
  refused({"dungeon.encounters.vermin.tiers=[]"}, {"dungeon.encounters.vermin.tiers", "empty"});
  refused({"dungeon.encounters={}", "dungeon.patrol=5"}, {"dungeon.encounters is empty"});
  refused({"dungeon.rooms=9"}, {"dungeon.features has no trap"});
  refused({"dungeon.rooms=201"}, {"200"});
  refused({"dungeon.enabled=false", "campaign.weeks=3"}, {"needs a [dungeon]"});
  refused({"tracks.stay.scope=actor"}, {"stay", "game"});
  refused({"abilities.b.if='room_is(lari)'"}, {"lari", "lair"});
  Table({"dungeon.encounters.eels.weight=0", "dungeon.encounters.crabs.weight=0",
         "dungeon.encounters.rats.themes=fire", "dungeon.encounters.looters.ages=days"})
      .ruleset("disaster-dungeon")
      .is_refused({"is empty", "flood", "weeks"});
}

TEST(Map, ADrawnOneWithoutAFreePathGetsAWarning) {
  const auto warnings_of = [](const Words& overrides) {
    std::string all;
    const auto loaded = Table(overrides).ruleset("cellar").loaded();
    for (const Diagnostic& warning : loaded->warnings) all += warning.message;
    return all;
  };
  EXPECT_EQ(warnings_of({}).find("free path"), std::string::npos);
  EXPECT_NE(warnings_of({"dungeon.rooms.gate.doors.hall=locked"}).find("no free path"),
            std::string::npos);
}

}  // namespace
}  // namespace attrition::test

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "ruleset/dungeon.hpp"
#include "state/game.hpp"

// An expedition's part of the state: one flat region, which a ruleset without `[dungeon]` lacks.
// What rules can read of it is kept in ordinary tracks: see Gauge.

namespace attrition::engine {

inline constexpr SideId hero_side = 0;
inline constexpr SideId monster_side = 1;

enum class Phase : std::uint8_t { town, exploring, fighting, retreating };

/// What reports and bots count. No rule reads it.
struct ExpeditionCounts {
  std::array<std::uint32_t, fate_names.size()> fates{};  ///< Expeditions, by Fate.
  std::uint32_t fights = 0;                              ///< Begun.
  std::uint32_t fights_won = 0;
  std::uint32_t heroes_lost = 0;
};

struct Expedition {
  ExpeditionCounts counts;
  Slots roster = 0;   ///< The heroes who live, wherever they are; not what they have summoned.
  Slots benched = 0;  ///< Those left in town. They are not out, yet not in Progress::living.
  Slots sent = 0;     ///< In town: the party so far.
  Slots busy = 0;     ///< In town: those whose week is taken.
  SettingMask themes = 0;
  std::uint16_t door_count = 0;
  std::uint8_t exit_count = 0;
  Entry age = 0;
  Objective objective = Objective::through;
  Phase phase = Phase::town;
  RoomId goal = no_room;  ///< `no_room` in an observation, until it has been seen.
  RoomId here = 0;
  RoomId heading = no_room;  ///< Where the party will be when this round ends.
  Slot leader = nobody;      ///< The hero who chose that room.
  bool wandering = false;    ///< This fight is a patrol or a respawn.
  bool reached_goal = false;
  bool is_guess = false;      ///< In an observation, which looks no further than this expedition.
  std::uint8_t depleted = 0;  ///< The percent that fights drop less.
  std::uint8_t recruited = 0;
  std::uint8_t lingered = 0;  ///< Quiet rounds in this room. Only bots read it.
};

/// How large the region is: an Expedition, then its rooms, doors, exits, tiers and service uses.
std::size_t expedition_bytes(const Dungeon& dungeon);

inline const Dungeon& dungeon_of(const Game& game) { return *game.rules.dungeon; }

// The parts of the region. Each is constant if the game is.

template <class Part, class AnyGame>
auto part_of_region(AnyGame& game, std::size_t offset, std::size_t count) {
  using Item = std::conditional_t<std::is_const_v<AnyGame>, const Part, Part>;
  return std::span(reinterpret_cast<Item*>(game.hooks_state() + offset), count);
}

inline std::size_t doors_offset(const Dungeon& dungeon) {
  return sizeof(Expedition) + dungeon.room_count * sizeof(Room);
}

inline std::size_t exits_offset(const Dungeon& dungeon) {
  return doors_offset(dungeon) + dungeon.most_doors * sizeof(Door);
}

/// There is room for one exit too many, which find_exits() needs.
inline std::size_t tiers_offset(const Dungeon& dungeon) {
  return exits_offset(dungeon) + (dungeon.most_exits + 1) * sizeof(std::uint16_t);
}

auto& expedition_of(auto& game) { return part_of_region<Expedition>(game, 0, 1).front(); }

auto rooms_of(auto& game) {
  return part_of_region<Room>(game, sizeof(Expedition), dungeon_of(game).room_count);
}

auto doors_of(auto& game) {
  return part_of_region<Door>(game, doors_offset(dungeon_of(game)), expedition_of(game).door_count);
}

/// The doors of the party's room, seen or not, as places in doors_of().
auto exits_of(auto& game) {
  return part_of_region<std::uint16_t>(game, exits_offset(dungeon_of(game)),
                                       expedition_of(game).exit_count);
}

/// Brings exits_of() up to date, once the party has moved or the doors have changed.
void find_exits(Game& game);

/// The tier that each row of the encounter table has come to.
auto encounter_tiers(auto& game) {
  const Dungeon& dungeon = dungeon_of(game);
  return part_of_region<std::uint8_t>(game, tiers_offset(dungeon), dungeon.encounters.size());
}

/// This week's, by Campaign::services.
auto service_uses(auto& game) {
  const Dungeon& dungeon = dungeon_of(game);
  return part_of_region<std::uint8_t>(game, tiers_offset(dungeon) + dungeon.encounters.size(),
                                      dungeon.campaign->services.size());
}

auto& current_room(auto& game) { return rooms_of(game)[expedition_of(game).here]; }

/// The heroes who were left in town; none without a dungeon.
inline Slots benched_heroes(const Game& game) {
  return game.rules.dungeon ? expedition_of(game).benched : 0;
}

/// The hero for whom the dungeon's keys are read and its effects are run.
Slot leader_of(const Game& game);

inline std::int32_t gauge(const Game& game, Gauge which) {
  return game.numbers(nobody)[game.rules.plan[dungeon_of(game).track(which)].place];
}
/// Tells the thresholds, but not the log.
void set_gauge(Game& game, Gauge which, std::int64_t number);

/// Whether the party's room, or the dungeon as a whole, goes by this word.
bool room_is(const Game& game, Word word);

/// All of the region that can influence play, with the tracks that the engine itself reads.
std::uint64_t expedition_fingerprint(const Game& game);

/// Blanks what the party has not learnt: unseen rooms and doors, and what waits in the others.
void forget_unexplored(Game& game);

}  // namespace attrition::engine

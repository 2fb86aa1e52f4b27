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
struct Exploits {
  std::array<std::uint32_t, fate_names.size()> fates{};  ///< Expeditions, by Fate.
  std::uint32_t fights = 0;                              ///< Begun.
  std::uint32_t fights_won = 0;
  std::uint32_t heroes_lost = 0;
};

struct Expedition {
  Exploits exploits;
  Slots roster = 0;   ///< The heroes who live, wherever they are; not what they have summoned.
  Slots benched = 0;  ///< Those left in town. They are not out, yet not in Progress::living.
  Slots sent = 0;     ///< In town: the party so far.
  Slots busy = 0;     ///< In town: those whose week is taken.
  Motifs themes = 0;
  std::uint16_t door_count = 0;
  Entry age = 0;
  Objective objective = Objective::through;
  Phase phase = Phase::town;
  RoomId goal = no_room;  ///< `no_room` in an observation, until it has been seen.
  RoomId here = 0;
  RoomId heading = no_room;  ///< Where the party will be when this round ends.
  Slot leader = nobody;      ///< Who said so.
  bool wandering = false;    ///< This fight is a patrol or a respawn.
  bool reached_goal = false;
  bool is_guess = false;      ///< In an observation, which looks no further than this expedition.
  std::uint8_t depleted = 0;  ///< The percent that fights drop less.
  std::uint8_t recruited = 0;
  std::uint8_t lingered = 0;  ///< Quiet rounds in this room. Only bots read it.
};

/// How large the region is: an Expedition, then its rooms, doors, service uses and tiers.
std::size_t expedition_bytes(const Ruleset& rules);

inline const Dungeon& dungeon_of(const Game& game) { return *game.rules.dungeon; }
inline Expedition& expedition_of(const Game& game) {
  return *reinterpret_cast<Expedition*>(game.expedition_region());
}

std::span<Room> rooms_of(const Game& game);
std::span<Door> doors_of(const Game& game);
/// This week's, by Campaign::services.
std::span<std::uint8_t> service_uses(const Game& game);
/// The tier that each row of the encounter table has come to.
std::span<std::uint8_t> encounter_tiers(const Game& game);

inline Room& current_room(const Game& game) { return rooms_of(game)[expedition_of(game).here]; }
inline bool in_town(const Game& game) {
  return game.rules.dungeon != nullptr && game.top_if<TownFrame>() != nullptr;
}

/// The heroes who were left in town; none without a dungeon.
inline Slots benched_heroes(const Game& game) {
  return game.rules.dungeon ? expedition_of(game).benched : 0;
}

/// The hero for whom the dungeon's keys are read and its effects are run.
Slot leader_of(const Game& game);

std::int32_t gauge(const Game& game, Gauge which);
/// Tells the thresholds, but not the log.
void set_gauge(Game& game, Gauge which, std::int64_t number);

/// Whether the party's room, or the dungeon as a whole, goes by this word.
bool room_is(const Game& game, Word word);

/// All of the region that can influence play, with the tracks that the engine itself reads.
std::uint64_t expedition_fingerprint(const Game& game);

/// Blanks what the party has not learnt: unseen rooms and doors, and what waits in the others.
void forget_unexplored(Game& game);

}  // namespace attrition::engine

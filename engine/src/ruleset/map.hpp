#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "ruleset/limits.hpp"

// Rooms and doors. A ruleset draws them or a game generates them; either way they are these plain
// records, and a game keeps its own copy.

namespace attrition::engine {

using RoomId = std::uint8_t;
inline constexpr RoomId no_room = 0xff;

/// A place in one of a Dungeon's lists: of features, encounters, obstacles or ages.
using Entry = std::uint8_t;
inline constexpr Entry no_entry = 0xff;

/// In the order in which rooms left over by stocking are shared out, after `empty`.
enum class RoomKind : std::uint8_t { empty, monster, treasure, guarded, trap };
inline constexpr std::array<std::string_view, 5> room_kind_names{"empty", "monster", "treasure",
                                                                 "guarded", "trap"};

struct Room {
  static constexpr int most_features = 7;

  std::int32_t treasure = 0;  ///< Its value.
  std::uint16_t clue = 0;     ///< In Dungeon::clues: what can be told of it from next door.
  std::int16_t x = 0;         ///< On a grid, from the entrance.
  std::int16_t y = 0;
  RoomKind kind = RoomKind::empty;
  Entry encounter = no_entry;
  std::uint8_t feature_count = 0;
  std::array<Entry, most_features> feature_list{};
  // What the party knows of it. Each implies the one before.
  bool seen : 1 = false;      ///< Where it is.
  bool surveyed : 1 = false;  ///< Its kind.
  bool visited : 1 = false;
  // What the party has done there.
  bool met : 1 = false;  ///< Its monsters.
  bool looted : 1 = false;
  bool searched : 1 = false;
  bool traded : 1 = false;

  [[nodiscard]] std::span<const Entry> features() const {
    return {feature_list.data(), feature_count};
  }
  /// False if it is `no_entry`, or the room is full.
  bool add(Entry feature) {
    if (feature == no_entry || feature_count == most_features) return false;
    feature_list[feature_count++] = feature;
    return true;
  }
};

/// It goes both ways. `from` is the lower id.
struct Door {
  RoomId from = 0;
  RoomId to = 0;
  Entry obstacle = no_entry;  ///< `no_entry` for an open door.
  bool seen : 1 = false;
  bool forced : 1 = false;  ///< Its obstacle has been overcome for good.

  /// The room on its other side, or `no_room` if it is not a door of `room`.
  [[nodiscard]] constexpr RoomId beyond(RoomId room) const {
    return room == from ? to : room == to ? from : no_room;
  }
  /// Doors are sorted by this, so that their order gives away nothing about the map.
  [[nodiscard]] constexpr int rank() const { return from * limits::rooms + to; }
};

/// By RoomId; `unreached` where there is no way.
using Distances = std::array<std::uint8_t, limits::rooms>;
inline constexpr std::uint8_t unreached = 0xff;

/// Steps from `start` to each room, by the doors that are `usable`.
Distances distances_from(RoomId start, std::span<const Door> doors, bool (*usable)(const Door&));

inline bool any_door(const Door& /*door*/) { return true; }
inline bool is_free(const Door& door) { return door.obstacle == no_entry; }

}  // namespace attrition::engine

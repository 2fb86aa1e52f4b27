#pragma once

#include <array>
#include <span>

#include "expedition/expedition.hpp"
#include "state/luck.hpp"

// Making the map of the next expedition. Nothing here allocates.

namespace attrition::engine {

/// Rolls the themes, the age and the objective; copies or generates the map; and stocks it.
void chart_dungeon(Game& game);

/// Lays rooms and doors on a grid. The entrance and the goal lie on a ring of open doors, so there
/// are two free paths that share no room; three rooms are a corridor.
void generate_layout(Game& game, Luck& luck);

/// Gives rooms their kinds by proportion, if the dungeon asks for that, and then their contents.
void stock_rooms(Game& game, Luck& luck);

/// How many of so many rooms are of each RoomKind.
std::array<int, room_kind_names.size()> proportions(int rooms);

/// Puts rooms in a random order.
inline void shuffle_rooms(std::span<RoomId> rooms, Luck& luck) {
  for (auto left = static_cast<std::uint32_t>(rooms.size()); left > 1; --left) {
    std::swap(rooms[left - 1], rooms[luck.below(left)]);
  }
}

}  // namespace attrition::engine

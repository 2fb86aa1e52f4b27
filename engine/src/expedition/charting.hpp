#pragma once

#include <vector>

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

/// A row of a table that suits the dungeon and is `wanted`, by weight; or `no_entry`.
template <class Row, class Wanted>
Entry roll_on(const Game& game, Luck& luck, const std::vector<Row>& table, Wanted wanted) {
  const Expedition& state = expedition_of(game);
  return static_cast<Entry>(luck.weighted(static_cast<int>(table.size()), [&](int index) {
    const Row& row = table[index];
    return wanted(row) && row.suits(state.themes, state.age) ? row.weight : 0;
  }));
}

Entry roll_encounter(const Game& game, Luck& luck, bool boss = false);

/// Puts rooms in a random order.
void shuffle_rooms(std::span<RoomId> rooms, Luck& luck);

}  // namespace attrition::engine

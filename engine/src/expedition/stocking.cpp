// Stocking by proportion: a roll for each room could leave a small dungeon with no threat or no
// treasure at all.

#include <algorithm>

#include "expedition/charting.hpp"
#include "machine/evaluator.hpp"

namespace attrition::engine {
namespace {

using FeatureKind = Feature::Kind;

bool holds_treasure(const Room& room) {
  return room.kind == RoomKind::treasure || room.kind == RoomKind::guarded;
}

/// The entrance is one of the empty rooms, and the goal one of the guarded.
void deal_kinds(Game& game, Luck& luck) {
  const Dungeon& dungeon = dungeon_of(game);
  std::array<RoomId, limits::rooms> order{dungeon.entrance, dungeon.goal};
  int listed = 2;
  for (RoomId room = 0; room < dungeon.room_count; ++room) {
    if (room != dungeon.entrance && room != dungeon.goal) order[listed++] = room;
  }
  shuffle_rooms(std::span(order).subspan(2, listed - 2), luck);

  auto left = proportions(dungeon.room_count);
  for (int at = 0; at < listed; ++at) {
    int kind = static_cast<int>(at == 1 ? RoomKind::guarded : RoomKind::empty);
    if (at == 1 && left[kind] == 0) kind = static_cast<int>(RoomKind::monster);
    while (left[kind] == 0) ++kind;
    --left[kind];
    rooms_of(game)[order[at]].kind = static_cast<RoomKind>(kind);
  }
}

void add_feature(const Game& game, Luck& luck, Room& room, FeatureKind kind) {
  const Dungeon& dungeon = dungeon_of(game);
  if (dungeon.feature_in(room, kind) != nullptr) return;
  room.add(roll_on(game, luck, dungeon.features,
                   [kind](const Feature& row) { return row.kind == kind; }));
}

/// Rolls what the room's kind needs and it lacks. One guard in three is a trap.
void fill_room(Game& game, Luck& luck, RoomId id) {
  const Dungeon& dungeon = dungeon_of(game);
  Room& room = rooms_of(game)[id];
  const bool is_goal = id == dungeon.goal;
  if (is_goal && expedition_of(game).objective == Objective::threat && room.encounter == no_entry) {
    room.encounter = roll_encounter(game, luck, true);
  }
  const bool guarded = room.kind == RoomKind::guarded;
  if (room.kind == RoomKind::trap || (guarded && dungeon.stock && !is_goal && luck.chance(1, 3))) {
    add_feature(game, luck, room, FeatureKind::trap);
  }
  if ((guarded || room.kind == RoomKind::monster) && !dungeon.has_threat(room)) {
    room.encounter = roll_encounter(game, luck);
  }
  if (holds_treasure(room) && room.treasure == 0)
    add_feature(game, luck, room, FeatureKind::treasure);
}

void furnish_room(Game& game, Luck& luck, RoomId id, const Chances& chances) {
  const Dungeon& dungeon = dungeon_of(game);
  Room& room = rooms_of(game)[id];
  if (id == dungeon.entrance) return add_feature(game, luck, room, FeatureKind::camp);
  const auto maybe = [&](std::int32_t percent, FeatureKind kind) {
    if (luck.chance(percent, 100)) add_feature(game, luck, room, kind);
  };
  maybe(chances.environment, FeatureKind::environment);
  maybe(chances.hazard, FeatureKind::hazard);
  maybe(chances.tool, FeatureKind::tool);
  if (!dungeon.has_threat(room)) maybe(chances.survivor, FeatureKind::survivor);
}

/// Its monsters' clue, or else that of its first feature to have one.
void give_clue(const Dungeon& dungeon, Room& room) {
  if (room.clue == 0 && room.encounter != no_entry)
    room.clue = dungeon.encounters[room.encounter].clue;
  for (const Entry feature : room.features()) {
    if (room.clue == 0) room.clue = dungeon.features[feature].clue;
  }
}

/// Guarded treasure is worth twice as much. The shares add up to the total exactly.
void share_out_treasure(Game& game) {
  const Dungeon& dungeon = dungeon_of(game);
  const auto share_of = [&](const Room& room) -> std::int64_t {
    if (!holds_treasure(room) || room.treasure > 0) return 0;
    const Feature* treasure = dungeon.feature_in(room, FeatureKind::treasure);
    return std::int64_t{treasure != nullptr ? treasure->share : 1} *
           (room.kind == RoomKind::guarded ? 2 : 1);
  };
  std::int64_t shares = 0;
  for (const Room& room : rooms_of(game)) shares += share_of(room);
  if (shares == 0) return;
  std::int64_t left = std::clamp(roll(game, dungeon.treasure, leader_of(game)), 0, limits::stored);
  for (Room& room : rooms_of(game)) {
    const std::int64_t share = share_of(room);
    if (share == 0) continue;
    room.treasure = static_cast<std::int32_t>(left * share / shares);
    left -= room.treasure;
    shares -= share;
  }
}

}  // namespace

std::array<int, room_kind_names.size()> proportions(int rooms) {
  const int sixth = rooms / 6;
  std::array counts{rooms / 3, sixth, sixth, sixth, sixth};
  const int left_over = rooms - counts[0] - 4 * sixth;
  for (int kind = 1; kind <= left_over; ++kind) ++counts[kind];
  return counts;
}

void stock_rooms(Game& game, Luck& luck) {
  const Dungeon& dungeon = dungeon_of(game);
  const Chances& chances = dungeon.ages[expedition_of(game).age].chances;
  if (dungeon.stock) deal_kinds(game, luck);
  for (RoomId id = 0; id < dungeon.room_count; ++id) {
    fill_room(game, luck, id);
    if (dungeon.stock) furnish_room(game, luck, id, chances);
    if (!dungeon.stock || luck.chance(chances.clue, 100)) give_clue(dungeon, rooms_of(game)[id]);
  }
  share_out_treasure(game);
}

}  // namespace attrition::engine

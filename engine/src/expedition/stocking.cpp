// Stocking by proportion: a roll for each room could leave a small dungeon with no threat or no
// treasure at all.

#include <algorithm>

#include "expedition/charting.hpp"
#include "expedition/odds.hpp"
#include "machine/evaluator.hpp"

namespace attrition::engine {
namespace {

using FeatureKind = Feature::Kind;

/// The entrance is one of the empty rooms, and the goal one of the guarded.
void deal_kinds(Game& game, Luck& luck) {
  const Dungeon& dungeon = dungeon_of(game);
  std::array<RoomId, limits::rooms> others;
  std::size_t count = 0;
  for (RoomId room = 0; room < dungeon.room_count; ++room) {
    if (room != dungeon.entrance && room != dungeon.goal) others[count++] = room;
  }
  shuffle_rooms(std::span(others).first(count), luck);

  auto left = proportions(dungeon.room_count);
  const std::span<Room> rooms = rooms_of(game);
  const auto deal = [&](RoomId room, RoomKind kind) {
    rooms[room].kind = kind;
    --left[static_cast<int>(kind)];
  };
  deal(dungeon.entrance, RoomKind::empty);
  deal(dungeon.goal,
       left[static_cast<int>(RoomKind::guarded)] > 0 ? RoomKind::guarded : RoomKind::monster);
  int kind = 0;
  for (const RoomId room : std::span(others).first(count)) {
    while (left[kind] == 0) ++kind;
    deal(room, static_cast<RoomKind>(kind));
  }
}

/// A room that is being stocked, with a summary of its features that saves searching them again.
struct Contents {
  Contents(const Dungeon& dungeon, Room& stocked) : room(stocked) {
    for (const Entry entry : room.features())
      note(dungeon.features[entry], dungeon.features[entry].kind);
  }

  void note(const Feature& feature, FeatureKind kind) {
    if (kind == FeatureKind::treasure && !kinds.has(kind)) share = feature.share;
    kinds |= {kind};
    clue = clue != 0 ? clue : feature.clue;
  }
  [[nodiscard]] bool has_threat() const {
    return room.encounter != no_entry || kinds.has(FeatureKind::trap);
  }

  Room& room;
  EnumSet<FeatureKind> kinds;
  std::uint16_t clue = 0;  ///< Of the first feature to have one.
  std::int32_t share = 1;  ///< Of the first treasure.
};

class Stocker {
 public:
  Stocker(Game& game, Luck& luck)
      : game_(game),
        dungeon_(dungeon_of(game)),
        luck_(luck),
        chances_(dungeon_.ages[expedition_of(game).age].chances),
        encounters_(game, dungeon_.rolled_encounters) {
    for (std::size_t kind = 0; kind < features_.size(); ++kind)
      features_[kind].weigh(game, dungeon_.rolled_features[kind]);
  }

  void stock() {
    for (RoomId id = 0; Room & room : rooms_of(game_)) {
      Contents contents(dungeon_, room);
      fill(contents, id == dungeon_.goal);
      if (dungeon_.stock) furnish(contents, id == dungeon_.entrance);
      if (!dungeon_.stock || luck_.chance(chances_.clue, 100)) give_clue(contents);
      ++id;
    }
    share_out_treasure();
  }

 private:
  /// A room's claim on the dungeon's treasure.
  struct Claim {
    Room* room;
    std::int64_t shares;
  };

  /// Unless the room has one of this kind.
  void add_feature(Contents& contents, FeatureKind kind) {
    if (contents.kinds.has(kind)) return;
    const Entry entry = features_[static_cast<int>(kind)].roll(luck_);
    if (contents.room.add(entry)) contents.note(dungeon_.features[entry], kind);
  }

  /// Rolls what the room's kind needs and it lacks. One guard in three is a trap.
  void fill(Contents& contents, bool is_goal) {
    Room& room = contents.room;
    if (is_goal && expedition_of(game_).objective == Objective::threat &&
        room.encounter == no_entry)
      room.encounter = Odds(game_, dungeon_.rolled_bosses).roll(luck_);
    switch (room.kind) {
      case RoomKind::empty: return;
      case RoomKind::monster: return add_monsters(contents);
      case RoomKind::treasure: return add_treasure(contents, 1);
      case RoomKind::trap: return add_feature(contents, FeatureKind::trap);
      case RoomKind::guarded:
        if (dungeon_.stock && !is_goal && luck_.chance(1, 3))
          add_feature(contents, FeatureKind::trap);
        add_monsters(contents);
        return add_treasure(contents, 2);
    }
  }

  void add_monsters(Contents& contents) {
    if (!contents.has_threat()) contents.room.encounter = encounters_.roll(luck_);
  }

  /// Unless its value is written in the map. `worth` multiplies its share.
  void add_treasure(Contents& contents, int worth) {
    if (contents.room.treasure != 0) return;
    add_feature(contents, FeatureKind::treasure);
    const std::int64_t shares = std::int64_t{contents.share} * worth;
    if (shares == 0) return;
    claims_[claim_count_++] = {&contents.room, shares};
    shares_ += shares;
  }

  void furnish(Contents& contents, bool is_entrance) {
    if (is_entrance) return add_feature(contents, FeatureKind::camp);
    const auto maybe = [&](std::int32_t percent, FeatureKind kind) {
      if (luck_.chance(percent, 100)) add_feature(contents, kind);
    };
    maybe(chances_.environment, FeatureKind::environment);
    maybe(chances_.hazard, FeatureKind::hazard);
    maybe(chances_.tool, FeatureKind::tool);
    if (!contents.has_threat()) maybe(chances_.survivor, FeatureKind::survivor);
  }

  /// Its monsters' clue, or else that of its first feature to have one.
  void give_clue(const Contents& contents) const {
    Room& room = contents.room;
    if (room.clue == 0 && room.encounter != no_entry)
      room.clue = dungeon_.encounters[room.encounter].clue;
    room.clue = room.clue != 0 ? room.clue : contents.clue;
  }

  /// The parts add up to the total exactly.
  void share_out_treasure() {
    if (claim_count_ == 0) return;
    std::int64_t left =
        std::clamp(roll(game_, dungeon_.treasure, leader_of(game_)), 0, limits::stored);
    for (const auto& [room, shares] : std::span(claims_).first(claim_count_)) {
      room->treasure = static_cast<std::int32_t>(left * shares / shares_);
      left -= room->treasure;
      shares_ -= shares;
    }
  }

  Game& game_;
  const Dungeon& dungeon_;
  Luck& luck_;
  const Chances chances_;
  Odds encounters_;
  std::array<Odds, feature_kind_names.size()> features_;  ///< By FeatureKind.
  std::array<Claim, limits::rooms> claims_;
  std::size_t claim_count_ = 0;
  std::int64_t shares_ = 0;  ///< Of all the claims.
};

}  // namespace

std::array<int, room_kind_names.size()> proportions(int rooms) {
  const int sixth = rooms / 6;
  std::array counts{rooms / 3, sixth, sixth, sixth, sixth};
  const int left_over = rooms - counts[0] - 4 * sixth;
  for (int kind = 1; kind <= left_over; ++kind) ++counts[kind];
  return counts;
}

void stock_rooms(Game& game, Luck& luck) {
  if (dungeon_of(game).stock) deal_kinds(game, luck);
  Stocker(game, luck).stock();
}

}  // namespace attrition::engine

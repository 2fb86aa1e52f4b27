#include "bots/expedition/route.hpp"

#include <array>

#include "expedition/rooms.hpp"

namespace attrition::engine {
namespace {

constexpr int out_of_reach = 1 << 20;

/// In steps.
int toll_of(const Game& game, const Door& door, RoomId into, Slot hero) {
  const Room& room = rooms_of(game)[into];
  const bool looks_dangerous = room.kind != RoomKind::empty && room.kind != RoomKind::treasure;
  const int toll = !room.visited && looks_dangerous ? 4 : 1;
  if (is_clear(door)) return toll;
  const Play& terms = dungeon_of(game).obstacles[door.obstacle].terms;
  // The free path never passes an obstacle, so what lies behind one is seldom the way.
  return price_objection(game, terms, hero) ? out_of_reach : toll + 8;
}

/// The cheapest way from the party to each room, and the first step of it.
struct Ways {
  Ways(const Game& game, Slot hero) {
    const RoomId here = expedition_of(game).here;
    cost.fill(out_of_reach);
    cost[here] = 0;
    first_step.fill(here);
    for (bool cheaper = true; cheaper;) {
      cheaper = false;
      for (const Door& door : doors_of(game)) {
        const RoomId from = cost[door.from] < cost[door.to] ? door.from : door.to;
        const RoomId to = door.beyond(from);
        const int through = cost[from] + toll_of(game, door, to, hero);
        if (through >= cost[to]) continue;
        cost[to] = through;
        first_step[to] = from == here ? to : first_step[from];
        cheaper = true;
      }
    }
  }

  std::array<int, limits::rooms> cost;
  std::array<RoomId, limits::rooms> first_step;
};

}  // namespace

RoomId next_room(const Game& known, Slot hero) {
  const Dungeon& dungeon = dungeon_of(known);
  const Expedition& state = expedition_of(known);
  const RoomId objective = state.reached_goal ? dungeon.entrance : state.goal;
  const Ways ways(known, hero);
  constexpr int rank_apart = out_of_reach;
  RoomId best = no_room;
  int best_rank = 3 * rank_apart;
  for (RoomId id = 0; id < dungeon.room_count; ++id) {
    const Room& room = rooms_of(known)[id];
    const int urgency = id == objective                         ? 0
                        : !room.visited                         ? 1
                        : dungeon.has_secrets && !room.searched ? 2
                                                                : 3;
    const int rank = urgency * rank_apart + ways.cost[id];
    if (ways.cost[id] == out_of_reach || rank >= best_rank) continue;
    best_rank = rank;
    best = ways.first_step[id];
  }
  return best;
}

}  // namespace attrition::engine

#include "views/view_expedition.hpp"

#include "expedition/rooms.hpp"
#include "machine/evaluator.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

Node named_node(const Named& named) {
  return Node::table({{"id", named.id}, {"name", named.name}, {"text", named.text}});
}

Node room_id_or_null(const Dungeon& dungeon, RoomId room) {
  return room == no_room ? Node() : dungeon.room_id(room);
}

/// All but the rooms and doors.
Node map_heading(const Game& game) {
  const Dungeon& dungeon = dungeon_of(game);
  const Expedition& state = expedition_of(game);
  Node map = Node::table();
  map.add("entrance", dungeon.room_id(dungeon.entrance));
  map.add("goal", room_id_or_null(dungeon, state.goal));
  map.add("objective", Node::table({{"id", objective_names[static_cast<int>(state.objective)]},
                                    {"text", objective_text(state.objective)}}));
  Node& themes = map.add("themes", Node::list());
  for (std::size_t index = 0; index < dungeon.themes.size(); ++index) {
    const Named& theme = dungeon.themes[index];
    if ((state.themes >> index & 1) != 0 && !theme.id.empty()) themes.push(named_node(theme));
  }
  const Age& age = dungeon.ages[state.age];
  map.add("age", age.id.empty() ? Node() : named_node(age));
  return map;
}

Node room_node(const Dungeon& dungeon, RoomId id, const Room& room, bool kind_is_known) {
  Node node = Node::table();
  node.add("id", dungeon.room_id(id));
  node.add("kind", kind_is_known ? room_kind_names[static_cast<int>(room.kind)] : Node());
  node.add("name", room_name(dungeon, id));
  node.add("x", room.x);
  node.add("y", room.y);
  node.add("clue", dungeon.clues[room.clue]);
  Node& features = node.add("features", Node::list());
  for (const Entry entry : room.features()) {
    const Feature& feature = dungeon.features[entry];
    features.push(named_node(feature))
        .add("kind", feature_kind_names[static_cast<int>(feature.kind)]);
  }
  return node;
}

Node door_node(const Dungeon& dungeon, const Door& door) {
  return Node::table({{"from", dungeon.room_id(door.from)},
                      {"to", dungeon.room_id(door.to)},
                      {"kind", is_free(door) ? "open" : dungeon.obstacles[door.obstacle].id},
                      {"name", is_free(door) ? "Open" : dungeon.obstacles[door.obstacle].name},
                      {"secret", !is_free(door) && dungeon.obstacles[door.obstacle].secret}});
}

std::string drawn_text(const Dungeon& dungeon, RoomId room) {
  return dungeon.drawn.empty() ? "" : dungeon.drawn[room].text;
}

Node hero_list(const Game& game, Slots heroes) {
  Node list = Node::list();
  for (const Slot hero : game.each_of(heroes)) list.push(actor_id(game.rules, game.name(hero)));
  return list;
}

Node campaign_node(const Game& game, const Campaign& campaign) {
  const Expedition& state = expedition_of(game);
  Node node = Node::table({{"week", gauge(game, Gauge::week)},
                           {"weeks", campaign.weeks},
                           {"completed", gauge(game, Gauge::completed)},
                           {"expeditions", campaign.expeditions},
                           {"party_size", campaign.party},
                           {"party", hero_list(game, state.sent)},
                           {"busy", hero_list(game, state.busy)},
                           {"recruit_cost", read(game, campaign.recruit_cost, leader_of(game))}});
  Node& services = node.add("services", Node::list());
  const std::uint8_t* used = service_uses(game).data();
  for (const Service& service : campaign.services) {
    services.push(Node::table({{"ability", game.rules.abilities[service.ability].id},
                               {"slots", service.slots},
                               {"used", *used++},
                               {"stay", service.stay},
                               {"shared", service.shared}}));
  }
  return node;
}

}  // namespace

Node whole_map(const Game& game) {
  const Dungeon& dungeon = dungeon_of(game);
  Node map = map_heading(game);
  Node& rooms = map.add("rooms", Node::list());
  for (RoomId id = 0; id < dungeon.room_count; ++id) {
    const Room& room = rooms_of(game)[id];
    Node& node = rooms.push(room_node(dungeon, id, room, true));
    node.add("text", drawn_text(dungeon, id));
    node.add("treasure", room.treasure);
    Node& tiers = node.add("monsters", Node::list());
    if (room.encounter == no_entry) continue;
    for (const std::vector<ActorId>& tier : dungeon.encounters[room.encounter].tiers) {
      Node& monsters = tiers.push(Node::list());
      for (const ActorId monster : tier) monsters.push(game.rules.actors[monster].id);
    }
  }
  Node& doors = map.add("doors", Node::list());
  for (const Door& door : doors_of(game)) doors.push(door_node(dungeon, door));
  return map;
}

Node expedition_node(const Game& game) {
  constexpr std::array phases{"town", "exploring", "fighting", "retreating"};
  Game known(game);
  forget_unexplored(known);
  const Dungeon& dungeon = dungeon_of(known);
  const Expedition& state = expedition_of(known);
  Node node = map_heading(known);
  node.add("phase", phases[static_cast<int>(state.phase)]);
  node.add("room", room_id_or_null(dungeon, state.phase == Phase::town ? no_room : state.here));
  node.add("heading", room_id_or_null(dungeon, state.heading));
  node.add("reached_goal", state.reached_goal);
  Node& rooms = node.add("rooms", Node::list());
  for (RoomId id = 0; id < dungeon.room_count; ++id) {
    const Room& room = rooms_of(known)[id];
    if (!room.seen) continue;
    Node& shown = rooms.push(room_node(dungeon, id, room, room.surveyed));
    shown.add("text", room.visited ? drawn_text(dungeon, id) : "");
    shown.add("visited", room.visited);
  }
  Node& doors = node.add("doors", Node::list());
  for (const Door& door : doors_of(known))
    doors.push(door_node(dungeon, door)).add("clear", is_clear(door));
  node.add("campaign", dungeon.campaign ? campaign_node(known, *dungeon.campaign) : Node());
  return node;
}

}  // namespace attrition::engine

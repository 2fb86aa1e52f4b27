// A map that is drawn by hand: its rooms, its doors, and whether it can be walked.

#include <algorithm>

#include "document/utf8.hpp"
#include "loader/expedition/dungeon_keys.hpp"
#include "loader/expedition/dungeon_reader.hpp"

namespace attrition::engine {
namespace {

RoomKind kind_by_contents(const Dungeon& dungeon, const Room& room) {
  const bool has_treasure =
      room.treasure > 0 || dungeon.feature_in(room, Feature::Kind::treasure) != nullptr;
  if (!dungeon.has_threat(room)) return has_treasure ? RoomKind::treasure : RoomKind::empty;
  if (has_treasure) return RoomKind::guarded;
  return room.encounter != no_entry ? RoomKind::monster : RoomKind::trap;
}

/// A room's own `monsters` become a row of the encounter table that is never rolled.
Entry read_room_monsters(const DungeonReader& reader, const Node& node) {
  Findings& findings = reader.loader.findings;
  const Node* monsters = node.find("monsters");
  if (const Node* id = node.find("encounter")) {
    if (monsters != nullptr)
      findings.error(id->place, R"(a room has "monsters" or "encounter", not both)");
    return reader.look_up("encounters", id->string(), id->place, "encounter");
  }
  std::vector<Encounter>& encounters = reader.dungeon.encounters;
  if (monsters == nullptr ||
      !findings.within_limit(monsters->place, encounters.size() + 1, keys::most_entries,
                             "encounters, with the rooms' own monsters")) {
    return no_entry;
  }
  encounters.emplace_back().tiers.push_back(reader.read_actors(*monsters));
  return static_cast<Entry>(encounters.size() - 1);
}

void read_room(const DungeonReader& reader, const Member& entry, DrawnRoom& drawn) {
  const Node& node = entry.value;
  reader.read_named(entry, drawn);
  drawn.rule = reader.read_effect(node, drawn.name);
  Room& room = drawn.room;
  room.treasure = int_of(node["treasure"]);
  room.clue = reader.read_clue(node);
  room.encounter = read_room_monsters(reader, node);
  for (const Node& id : node["features"].items()) {
    room.add(reader.look_up("features", id.string(), id.place, "feature"));
  }
  room.kind = node.find("kind") != nullptr ? choice_of<RoomKind>(node["kind"], keys::room_kind)
                                           : kind_by_contents(reader.dungeon, room);
  if (reader.dungeon.stock && room.kind != RoomKind::empty) {
    reader.loader.findings.error(entry.key_place,
                                 R"(with "stock", rooms are stocked by proportion; )" +
                                     in_quotes(entry.key) +
                                     " cannot have its own monsters, trap or treasure");
  }
}

void read_door(const DungeonReader& reader, RoomId from, const std::string& to_id, Place place,
               const Node& kind) {
  Findings& findings = reader.loader.findings;
  const std::string& from_id = reader.dungeon.drawn[from].id;
  const RoomId to = reader.look_up("rooms", to_id, place, "room",
                                   ", so a door of " + in_quotes(from_id) + " leads nowhere");
  if (to == from)
    findings.error(place, "a door cannot lead from " + in_quotes(to_id) + " to itself");
  if (to == no_room || to == from) return;

  const bool open = kind.is(Node::Type::null) || kind.string() == "open";
  const Door door{
      std::min(from, to), std::max(from, to),
      open ? no_entry : reader.look_up("obstacles", kind.string(), kind.place, "kind of door")};
  std::vector<Door>& doors = reader.dungeon.doors;
  const auto later = std::partition_point(
      doors.begin(), doors.end(), [&](const Door& other) { return other.rank() < door.rank(); });
  if (later == doors.end() || later->rank() != door.rank()) {
    findings.require_within_limit(place, doors.size() + 1, limits::doors, "doors");
    doors.insert(later, door);
  } else if (later->obstacle != door.obstacle) {
    findings.error(place, "the door between " + in_quotes(from_id) + " and " + in_quotes(to_id) +
                              " is written twice, as two kinds");
  }
}

RoomId read_landmark(const DungeonReader& reader, const char* key) {
  if (const Node* id = reader.section.find(key)) {
    return reader.look_up("rooms", id->string(), id->place, "room");
  }
  reader.loader.findings.error(reader.section.place, "a drawn dungeon needs " + in_quotes(key) +
                                                         ": the id of one of its rooms");
  return no_room;
}

void check_routes(const DungeonReader& reader, const Distances& steps) {
  const Dungeon& dungeon = reader.dungeon;
  Findings& findings = reader.loader.findings;
  const std::string entrance = " the entrance " + in_quotes(dungeon.room_id(dungeon.entrance));
  const std::string goal = "the goal " + in_quotes(dungeon.room_id(dungeon.goal));
  const Place place = reader.section["goal"].place;
  if (dungeon.goal == dungeon.entrance)
    return findings.error(place, goal + " is also the entrance");
  if (steps[dungeon.goal] == unreached) {
    return findings.error(place, goal + " cannot be reached from" + entrance);
  }
  if (!findings.takes_warnings()) return;
  if (distances_from(dungeon.entrance, dungeon.doors, is_free)[dungeon.goal] == unreached) {
    findings.warn(place, "there is no free path: every way from" + entrance + " to " + goal +
                             " has an obstacle");
  }
  for (RoomId room = 0; room < dungeon.room_count; ++room) {
    if (steps[room] != unreached) continue;
    const Member& entry = reader.section["rooms"].members()[room];
    findings.warn(entry.key_place,
                  "the room " + in_quotes(entry.key) + " cannot be reached from" + entrance);
  }
}

/// As written, or else in columns by distance from the entrance.
void place_rooms(const DungeonReader& reader, const Distances& steps) {
  const std::vector<Member>& entries = reader.section["rooms"].members();
  const std::vector<Node>& origin = entries[reader.dungeon.entrance].value["at"].items();
  std::array<std::int16_t, unreached + 1> column_sizes{};
  for (std::size_t id = 0; id < entries.size(); ++id) {
    Room& room = reader.dungeon.drawn[id].room;
    const std::vector<Node>& at = entries[id].value["at"].items();
    if (at.size() == 1 || at.size() != origin.size()) {
      return reader.loader.findings.error(entries[id].key_place,
                                          R"(give "at = [x, y]" for every room, or for none)");
    }
    if (at.empty()) {
      const int row = column_sizes[steps[id]]++;
      room.x = static_cast<std::int16_t>(steps[id] == unreached ? -1 : steps[id]);
      room.y = static_cast<std::int16_t>(row % 2 == 0 ? -row / 2 : (row + 1) / 2);
    } else {
      room.x = static_cast<std::int16_t>(int_of(at[0]) - int_of(origin[0]));
      room.y = static_cast<std::int16_t>(int_of(at[1]) - int_of(origin[1]));
    }
  }
}

}  // namespace

void DungeonReader::read_drawn_map() const {
  const std::vector<Member>& entries = section["rooms"].members();
  dungeon.room_count = static_cast<int>(entries.size());
  for (const Member& entry : entries) read_room(*this, entry, dungeon.drawn.emplace_back());
  for (RoomId room = 0; room < dungeon.room_count; ++room) {
    const Node& doors = entries[room].value["doors"];
    for (const Node& to : doors.items()) read_door(*this, room, to.string(), to.place, {});
    for (const auto& [to, kind, place] : doors.members()) read_door(*this, room, to, place, kind);
  }
  dungeon.entrance = read_landmark(*this, "entrance");
  dungeon.goal = read_landmark(*this, "goal");
  if (loader.findings.failed()) return;

  const Distances steps = distances_from(dungeon.entrance, dungeon.doors, any_door);
  check_routes(*this, steps);
  place_rooms(*this, steps);
}

}  // namespace attrition::engine

#include "ruleset/dungeon.hpp"

#include <algorithm>
#include <memory>

#include "document/algorithms.hpp"
#include "document/json.hpp"
#include "document/utf8.hpp"
#include "expedition/hooks.hpp"
#include "loader/expedition/dungeon_keys.hpp"
#include "loader/expedition/dungeon_reader.hpp"

namespace attrition::engine {
namespace {

constexpr std::array dungeon_keys{
    keys::table(keys::dungeon_fields)
        .named("dungeon", "Dungeon",
               "An [expedition](expeditions.md): the first side walks a map, and each room's "
               "monsters join the second.")
        .with(Key::optional),
};

/// By Gauge.
constexpr std::array<std::string_view, gauge_names.size()> gauge_tracks{
    R"({"name": "Time below", "show": "status", "help": "Rounds since the party set out."})",
    R"({"show": "never"})",
    R"({"name": "Fights won", "show": "status"})",
    R"({"show": "status", "help": "The value of what the party carries."})",
    R"({"show": "never"})",
    R"({"show": "number"})",
    R"({"show": "never"})",
    R"({"show": "never"})"};

std::size_t gauges_kept(const Node& tree) {
  if (!turns_on(tree["dungeon"])) return 0;
  return turns_on(tree["campaign"]) ? gauge_names.size() : static_cast<std::size_t>(Gauge::gold);
}

bool some_mechanic_defines(const Node& tree, std::string_view track) {
  const std::vector<Member>& mechanics = tree["mechanics"].members();
  return any_of(mechanics, [&](const Member& mechanic) {
    return mechanic.value["tracks"].find(track) != nullptr && turns_on(tree[mechanic.key]);
  });
}

/// Everything that `room_is` may ask about.
void declare_dungeon(Loader& loader) {
  const Node& section = loader.tree["dungeon"];
  if (section.is(Node::Type::null)) return;
  NameIndex& words = loader.names.room_words;
  for (const std::string_view word : room_kind_names) words.emplace(word, 0);
  for (const std::string_view word : feature_kind_names) words.emplace(word, 0);
  for (const std::string_view word : objective_names) words.emplace(word, 0);
  for (const char* word : {"entrance", "goal"}) words.emplace(word, 0);
  for (const char* table : {"rooms", "themes", "ages", "features"}) {
    for (const Member& entry : section[table].members()) {
      words.emplace(entry.key, 0);
      for (const Node& tag : entry.value["tags"].items()) words.emplace(tag.string(), 0);
    }
  }
}

void read_dungeon_words(Names& names, DungeonWords& words) {
  const auto name_all = [&](std::span<const std::string_view> texts, Word* named) {
    for (const std::string_view text : texts) *named++ = names.word(text, {});
  };
  name_all(room_kind_names, words.kinds.data());
  name_all(objective_names, words.objectives.data());
  name_all(fate_names, words.fates.data());
  words.entrance = names.word("entrance", {});
  words.goal = names.word("goal", {});
  words.wandering = names.word("wandering", {});
  words.abandoned = names.word("abandoned", {});
}

void read_gauges(const DungeonReader& reader) {
  Loader& loader = reader.loader;
  for (std::size_t gauge = 0; gauge < gauges_kept(loader.tree); ++gauge) {
    const std::optional<Value> track = loader.names.value(gauge_names[gauge]);
    if (track && loader.rules.scope(*track) == Scope::game) {
      reader.dungeon.gauges[gauge] = *track;
    } else {
      loader.findings.error(reader.section.place, "an expedition keeps the track " +
                                                      in_quotes(gauge_names[gauge]) +
                                                      R"(, whose scope must be "game")");
    }
  }
}

/// Nothing for a track of a mechanic that is off, or after an error.
std::optional<Value> read_changeable(Loader& loader, const std::string& id, Place place) {
  const Names& names = loader.names;
  const std::optional<Value> value = names.value(id);
  if (value && is_changeable(*value)) return value;
  if (value) {
    loader.findings.error(place, in_quotes(id) + " is read only");
  } else if (!names.dormant_tracks.contains(id)) {
    loader.findings.error(
        place, Nearest(id).among(names.tracks).among(value_names).unknown("value or track"));
  }
  return std::nullopt;
}

void read_retreat(const DungeonReader& reader, const Node& node, Retreat& retreat) {
  const Node usual_cost = read_json(keys::table(keys::retreat_fields).part("cost")->fallback);
  for (const auto& [id, amount, place] : node["cost"].members()) {
    if (usual_cost.find(id) != nullptr && !reader.loader.names.value(id)) continue;
    if (const std::optional<Value> value = read_changeable(reader.loader, id, place)) {
      retreat.cost.push_back({*value, reader.expression(amount, "the cost of retreat")});
    }
  }
  for (const Node& id : node["items"].items()) {
    if (const std::optional<Value> value = read_changeable(reader.loader, id.string(), id.place)) {
      retreat.items.push_back(*value);
    }
  }
  retreat.drop_chance = int_of(node["drop_chance"]);
  retreat.carry = reader.expression(node["carry"], "retreat.carry");
  if (const Node* test = node.find("if"))
    retreat.condition = reader.expression(*test, "retreat.if");
  if (const Node* test = node.find("can_walk")) {
    retreat.can_walk = reader.expression(*test, "retreat.can_walk");
  }
  if (const Node* test = node.find("bots_if")) {
    retreat.bots_if = reader.expression(*test, "retreat.bots_if");
  }
}

void read_dungeon_settings(const DungeonReader& reader) {
  const Node& section = reader.section;
  Dungeon& dungeon = reader.dungeon;
  for (const Node& objective : one_or_many(section["objective"])) {
    dungeon.objectives.push_back(choice_of<Objective>(objective, keys::objective));
  }
  dungeon.fixed_themes = reader.read_setting_mask(section["theme"], "themes", "theme");
  if (const Node* age = section.find("age")) {
    dungeon.fixed_age = reader.look_up("ages", age->string(), age->place, "age");
  }
  dungeon.treasure = reader.expression(section["treasure"], "dungeon.treasure", Surroundings::luck);
  dungeon.patrol = reader.expression(section["patrol"], "dungeon.patrol");
  dungeon.respawn = reader.expression(section["respawn"], "dungeon.respawn");
  dungeon.drop = reader.expression(section["drop"], "dungeon.drop", Surroundings::luck);
  dungeon.depletion = int_of(section["depletion"]);
  dungeon.alert_at = int_of(section["alert_at"]);
  read_retreat(reader, section["retreat"], dungeon.retreat);
}

int most_exits(std::span<const Door> doors) {
  std::array<int, no_room + 1> exits{};
  for (const Door& door : doors) {
    ++exits[door.from];
    ++exits[door.to];
  }
  return *std::max_element(exits.begin(), exits.end());
}

/// Whether a `search` could ever find anything.
bool may_hide_doors(const Dungeon& dungeon) {
  const auto hides = [&](const Door& door) {
    return !is_free(door) && dungeon.obstacles[door.obstacle].secret;
  };
  const auto is_rolled = [](const Obstacle& obstacle) {
    return obstacle.secret && obstacle.weight > 0;
  };
  return dungeon.drawn.empty() ? any_of(dungeon.obstacles, is_rolled)
                               : any_of(dungeon.doors, hides);
}

void read_dungeon(Loader& loader) {
  const Node& section = loader.tree["dungeon"];
  if (!turns_on(section)) {
    if (turns_on(loader.tree["campaign"])) {
      loader.findings.error(loader.tree["campaign"].place,
                            "a campaign needs a [dungeon] for its expeditions");
    }
    return;
  }
  const std::vector<Node>& sides = loader.tree["sides"].items();
  if (sides.size() != 2 || sides[0]["actors"].items().empty()) {
    loader.findings.error(
        section.place,
        "a dungeon needs two sides: first the heroes, then one for its monsters to join");
  }
  const auto dungeon = std::make_shared<Dungeon>();
  dungeon->hooks = &expedition_hooks();
  DungeonReader reader{loader, section, *dungeon};
  read_dungeon_words(loader.names, dungeon->words);
  read_gauges(reader);
  reader.read_tables();
  read_dungeon_settings(reader);

  const bool is_drawn = section["rooms"].is(Node::Type::table);
  dungeon->stock = !is_drawn || section["stock"].boolean();
  if (is_drawn) {
    reader.read_drawn_map();
    dungeon->most_doors = static_cast<int>(dungeon->doors.size());
    dungeon->most_exits = most_exits(dungeon->doors);
  } else {
    dungeon->room_count = int_of(section["rooms"]);
    dungeon->goal = static_cast<RoomId>(dungeon->room_count - 1);
    // A generated map lies on a grid.
    dungeon->most_doors = 2 * dungeon->room_count;
    dungeon->most_exits = 4;
  }
  dungeon->has_secrets = may_hide_doors(*dungeon);
  if (!loader.findings.failed()) reader.check_tables();
  if (turns_on(loader.tree["campaign"])) reader.read_campaign();
  loader.rules.dungeon = dungeon;
}

}  // namespace

extern const Section dungeon_section{dungeon_keys, declare_dungeon, read_dungeon};

void add_expedition_tracks(Node& tree) {
  const auto table_in = [](Node& parent, std::string_view key) -> Node& {
    if (parent[key].is(Node::Type::null)) parent.set(key, Node::table());
    return *parent.find(key);
  };
  for (std::size_t gauge = 0; gauge < gauges_kept(tree); ++gauge) {
    if (some_mechanic_defines(tree, gauge_names[gauge])) continue;
    Node& track = table_in(table_in(tree, "tracks"), gauge_names[gauge]);
    Node usual = read_json(gauge_tracks[gauge]);
    usual.add("scope", "game");
    for (const Member& key : usual.members()) {
      if (track.find(key.key) == nullptr) track.add(key.key, key.value);
    }
  }
}

}  // namespace attrition::engine

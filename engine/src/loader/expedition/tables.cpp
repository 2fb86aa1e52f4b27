// A dungeon's tables: themes, ages, encounters, features and obstacles.

#include <algorithm>
#include <bit>

#include "document/algorithms.hpp"
#include "document/utf8.hpp"
#include "loader/expedition/dungeon_keys.hpp"
#include "loader/expedition/dungeon_reader.hpp"
#include "loader/sections/play.hpp"

namespace attrition::engine {
namespace {

void read_chances(const Node& node, Chances& chances) {
  constexpr std::array members{&Chances::environment, &Chances::hazard, &Chances::tool,
                               &Chances::survivor,    &Chances::clue,   &Chances::obstacle};
  static_assert(members.size() == keys::chance_fields.size());
  for (std::size_t index = 0; index < members.size(); ++index) {
    const Node* written = node.find(keys::chance_fields[index].name);
    if (written != nullptr) chances.*members[index] = int_of(*written);
  }
}

void read_row(const DungeonReader& reader, const Member& entry, TableRow& row) {
  const Node& node = entry.value;
  reader.read_named(entry, row);
  row.weight = int_of(node["weight"]);
  row.clue = reader.read_clue(node);
  if (const Node* themes = node.find("themes")) {
    row.themes = reader.read_setting_mask(*themes, "themes", "theme");
  }
  if (const Node* ages = node.find("ages"))
    row.ages = reader.read_setting_mask(*ages, "ages", "age");
}

void read_fixture(const DungeonReader& reader, const Member& entry, Fixture& fixture) {
  const Node& node = entry.value;
  read_row(reader, entry, fixture);
  fixture.terms = read_play(reader.loader, Node::table({{"pay", node["pay"]}}), {"a dungeon"});
  if (const Node* condition = node.find("if")) {
    fixture.terms.condition = reader.expression(*condition, "a dungeon's condition");
  }
  fixture.rule = reader.read_effect(node, fixture.name);
}

void read_feature(const DungeonReader& reader, const Member& entry, Feature& feature) {
  const Node& node = entry.value;
  read_fixture(reader, entry, feature);
  feature.kind = choice_of<Feature::Kind>(node["kind"], keys::feature_kind);
  feature.words.push_back(reader.loader.names.word(node["kind"].string(), node.place));
  feature.share = int_of(node["share"]);
  feature.reveals = int_of(node["reveals"]);
  if (node.find("pay") != nullptr && !feature.trades()) {
    reader.loader.findings.error(node["pay"].place, R"(only a survivor or a camp takes "pay")");
  }
}

/// Unless it is never rolled.
template <class Row>
void add_newest_row(RollTable& rolled, const std::vector<Row>& table) {
  const Row& row = table.back();
  if (row.weight <= 0) return;
  rolled.push_back({row.themes, row.ages, std::min(row.weight, limits::stored),
                    static_cast<Entry>(table.size() - 1)});
}

/// Whether the tables will be asked for an encounter, a boss and a trap.
struct Needs {
  bool encounter = false;
  bool boss = false;
  bool trap = false;
};

Needs needs_of(const Dungeon& dungeon) {
  const bool threat = contains(dungeon.objectives, Objective::threat);
  Needs needs{
      .encounter = dungeon.stock || !dungeon.patrol.is(0) || !dungeon.respawn.is(0),
      .boss = threat && (dungeon.stock || dungeon.drawn[dungeon.goal].room.encounter == no_entry),
      .trap = dungeon.stock};
  for (const DrawnRoom& drawn : dungeon.drawn) {
    const Room& room = drawn.room;
    if (dungeon.has_threat(room)) continue;
    needs.encounter |= room.kind == RoomKind::monster || room.kind == RoomKind::guarded;
    needs.trap |= room.kind == RoomKind::trap;
  }
  return needs;
}

/// Whatever is rolled, each table that is needed must have a row for it.
void check_setting(const DungeonReader& reader, Needs needs, SettingMask themes, Entry age) {
  const Dungeon& dungeon = reader.dungeon;
  const auto lacks = [&](const RollTable& rows) {
    return none_of(rows, [&](const WeightedRow& row) { return row.suits(themes, age); });
  };
  needs.encounter &= lacks(dungeon.rolled_encounters);
  needs.boss &= lacks(dungeon.rolled_bosses);
  needs.trap &= lacks(dungeon.rolled_features[static_cast<int>(Feature::Kind::trap)]);

  const std::string& theme = dungeon.themes[std::countr_zero(themes)].id;
  std::string where = theme.empty() ? "" : " for the theme " + in_quotes(theme);
  if (!dungeon.ages[age].id.empty()) where += " at the age " + in_quotes(dungeon.ages[age].id);
  const auto refuse = [&](const char* table, const char* lack) {
    const Node* written = reader.section.find(table);
    reader.loader.findings.error((written != nullptr ? *written : reader.section).place,
                                 std::string("the table dungeon.") + table + lack + where);
  };
  if (needs.encounter) refuse("encounters", " is empty");
  if (needs.boss) refuse("encounters", " has no boss");
  if (needs.trap) refuse("features", " has no trap");
}

void warn_of_monster_kinds(const DungeonReader& reader, int theme) {
  if (!reader.loader.findings.takes_warnings()) return;
  std::vector<bool> met(reader.loader.rules.actors.size());
  for (const Encounter& encounter : reader.dungeon.encounters) {
    if (encounter.boss || encounter.weight == 0 || (encounter.themes >> theme & 1) == 0) continue;
    for (const auto& tier : encounter.tiers) {
      for (const ActorId monster : tier) met[monster] = true;
    }
  }
  const auto kinds = std::count(met.begin(), met.end(), true);
  if (kinds >= 3 && kinds <= 5) return;
  const Member& entry = reader.section["themes"].members()[theme];
  reader.loader.findings.warn(entry.key_place, "three to five kinds of monster fit a theme; " +
                                                   in_quotes(entry.key) + " has " +
                                                   std::to_string(kinds));
}

}  // namespace

void DungeonReader::read_named(const Member& entry, Named& named) const {
  named.id = entry.key;
  named.name = name_of(entry.value, entry.key);
  named.text = entry.value["text"].string();
  named.words.push_back(loader.names.word(entry.key, entry.key_place));
  for (const Node& tag : entry.value["tags"].items()) {
    named.words.push_back(loader.names.word(tag.string(), tag.place));
  }
}

Entry DungeonReader::look_up(std::string_view table, std::string_view id, Place place,
                             std::string_view what, std::string_view where) const {
  const std::vector<Member>& rows = section[table].members();
  for (const Member& row : rows) {
    if (row.key == id) return static_cast<Entry>(&row - rows.data());
  }
  Nearest nearest(id);
  for (const Member& row : rows) nearest.among(row.key);
  if (table == "obstacles") nearest.among("open");
  loader.findings.error(place, nearest.unknown(what, where));
  return no_entry;
}

SettingMask DungeonReader::read_setting_mask(const Node& ids, std::string_view table,
                                             std::string_view what) const {
  SettingMask mask = 0;
  for (const Node& id : one_or_many(ids)) {
    const Entry entry = look_up(table, id.string(), id.place, what);
    if (entry != no_entry) mask |= SettingMask{1} << entry;
  }
  return mask;
}

std::vector<ActorId> DungeonReader::read_actors(const Node& ids) const {
  std::vector<ActorId> actors;
  for (const Node& id : ids.items()) {
    const int actor = loader.names.look_up(loader.names.actors, id.string(), id.place, "actor");
    if (actor >= 0) actors.push_back(static_cast<ActorId>(actor));
  }
  return actors;
}

std::uint16_t DungeonReader::read_clue(const Node& holder) const {
  // Two things that give the same clue must not be told apart by its number.
  std::vector<std::string>& clues = dungeon.clues;
  const std::string& clue = holder["clue"].string();
  const auto index = std::find(clues.begin(), clues.end(), clue) - clues.begin();
  if (index == std::ssize(clues)) clues.push_back(clue);
  return static_cast<std::uint16_t>(index);
}

RuleId DungeonReader::read_effect(const Node& holder, const std::string& name) const {
  const Node* effect = holder.find("effect");
  if (effect == nullptr) return no_id;
  std::vector<Rule>& rules = loader.rules.rules;
  loader.findings.require_within_limit(effect->place, rules.size() + 1, limits::rules,
                                       "rules, with the dungeon's effects");
  const Surroundings context{"a dungeon's effect", Surroundings::self | Surroundings::luck};
  rules.push_back({.name = name,
                   .owner = {Origin::Kind::dungeon},
                   .on = Trigger::enter,
                   .who = nobody_at_all,
                   .effect = loader.compile.effect(*effect, context)});
  loader.rule_nodes.push_back(&holder);
  return static_cast<RuleId>(rules.size() - 1);
}

void DungeonReader::read_tables() {
  for (const Member& entry : section["themes"].members()) {
    read_named(entry, dungeon.themes.emplace_back());
  }
  for (const Member& entry : section["ages"].members()) {
    read_named(entry, dungeon.ages.emplace_back());
  }
  if (dungeon.themes.empty()) dungeon.themes.emplace_back();
  if (dungeon.ages.empty()) dungeon.ages.emplace_back();
  for (Age& age : dungeon.ages) {
    read_chances(section["chances"], age.chances);
    read_chances(section["ages"][age.id]["chances"], age.chances);
  }

  for (const Member& entry : section["encounters"].members()) {
    Encounter& encounter = dungeon.encounters.emplace_back();
    read_row(*this, entry, encounter);
    encounter.boss = entry.value["boss"].boolean();
    for (const Node& tier : entry.value["tiers"].items()) {
      encounter.tiers.push_back(read_actors(tier));
    }
    add_newest_row(encounter.boss ? dungeon.rolled_bosses : dungeon.rolled_encounters,
                   dungeon.encounters);
  }
  for (const Member& entry : section["features"].members()) {
    Feature& feature = dungeon.features.emplace_back();
    read_feature(*this, entry, feature);
    add_newest_row(dungeon.rolled_features[static_cast<int>(feature.kind)], dungeon.features);
  }
  for (const Member& entry : section["obstacles"].members()) {
    Obstacle& obstacle = dungeon.obstacles.emplace_back();
    read_fixture(*this, entry, obstacle);
    obstacle.secret = entry.value["secret"].boolean();
    obstacle.lasting = entry.value["lasting"].boolean();
    add_newest_row(dungeon.rolled_obstacles, dungeon.obstacles);
    if (entry.key == "open") {
      loader.findings.error(entry.key_place,
                            R"(an "open" door has no obstacle; choose another id)");
    }
  }
}

void DungeonReader::check_tables() const {
  const Needs needs = needs_of(dungeon);
  for (int theme = 0; theme < std::ssize(dungeon.themes); ++theme) {
    const SettingMask themes =
        dungeon.fixed_themes != 0 ? dungeon.fixed_themes : SettingMask{1} << theme;
    for (Entry age = 0; age < dungeon.ages.size() && !loader.findings.failed(); ++age) {
      if (dungeon.fixed_age == no_entry || dungeon.fixed_age == age) {
        check_setting(*this, needs, themes, age);
      }
    }
    if (dungeon.stock && !dungeon.themes[theme].id.empty()) warn_of_monster_kinds(*this, theme);
  }
}

}  // namespace attrition::engine

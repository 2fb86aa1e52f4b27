#include "loader/sections/mechanics.hpp"

#include <algorithm>
#include <utility>

#include "document/algorithms.hpp"
#include "document/document.hpp"
#include "document/utf8.hpp"
#include "loader/sections/key_schema.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"
#include "ruleset/library.hpp"
#include "ruleset/reading/conform.hpp"

namespace attrition::engine {
namespace {

constexpr Key setting_number_key = keys::number(-limits::result, limits::result);
constexpr Key setting_list_key = keys::list_of(setting_number_key, 1, KeySchema::max_list_items);
constexpr std::array setting_default_forms{setting_number_key, keys::flag, setting_list_key};

constexpr std::array setting_fields{
    keys::any_of(setting_default_forms)
        .named("default", "Default", "A number, true or false, or a list of numbers.")
        .with(Key::required),
    setting_number_key.named("min", "Lowest", "The lowest number that it takes."),
    setting_number_key.named("max", "Highest", "The highest number that it takes."),
    keys::text.named("label", "Label", "What a control for it is called."),
    keys::text.named("help", "Help", "What it means."),
    keys::flag.named("illustrative", "Illustrative",
                     "The default is not a published game's number."),
};
constexpr std::array setting_forms{setting_number_key, keys::flag, setting_list_key,
                                   keys::table(setting_fields)};
constexpr Key setting_key = keys::any_of(setting_forms);

constexpr std::array mechanic_fields{
    keys::name,
    keys::text.named("help", "Help", "What it does to a game."),
    keys::signed_number.named("order", "Order", "Mechanics run from the lowest order up.")
        .by_default("1000"),
    keys::flag.named("for_everyone", "For everyone",
                     "Its `who` is everyone by default, and not the first side."),
    keys::by_id(setting_key, 64)
        .named("keys", "Keys",
               "The keys of its section, read as `$key`. Each is a bare default or a table."),
    keys::by_id(keys::signed_number, limits::tracks)
        .named("borrows", "Borrowed tracks",
               "Tracks that something else may define. Where nothing does, each reads as this "
               "number."),
    keys::by_id(keys::track, limits::tracks)
        .named("tracks", "Tracks", "Its tracks. An actor's track is for `$who` by default."),
    keys::by_id(keys::ability, limits::abilities)
        .named("abilities", "Abilities", "Abilities that it gives to `$who`."),
    keys::by_id(keys::keyword, limits::keywords)
        .named(
            "keywords", "Keywords",
            "Its keywords. One that the ruleset defines itself takes the place of the mechanic's."),
    keys::rule_list.named("rules", "Rules",
                          "Its rules. Those on an actor's events are for `$who` by default."),
};
constexpr Key mechanic_key = keys::table(mechanic_fields);
constexpr std::array mechanics_keys{
    keys::by_id(mechanic_key, 64)
        .named("mechanics", "Mechanics",
               "Tracks, abilities and rules packed behind a section of the same name, which turns "
               "them on. One with a shipped mechanic's name replaces it."),
};

bool is_section_word(const Member& key, Findings& findings) {
  const bool taken = key.key == "who" || key.key == "foes" || key.key == "enabled";
  if (taken)
    findings.error(key.key_place,
                   "every mechanic has " + in_quotes(key.key) + "; give this key another name");
  return taken;
}

void check_setting_range(const Node& key, Findings& findings) {
  for (const Node& value : one_or_many(key["default"])) {
    const bool low = key.find("min") != nullptr && value.integer() < key["min"].integer();
    const bool high = key.find("max") != nullptr && value.integer() > key["max"].integer();
    if (low || high)
      findings.error(value.place, "this default is outside the key's own min and max");
  }
}

void declare_mechanics(Loader& loader) {
  for (const Member* entry : in_running_order(loader.tree["mechanics"])) {
    MechanicScope& mechanic = loader.mechanics.emplace_back();
    mechanic.id = entry->key;
    mechanic.definition = &entry->value;
    mechanic.section = &loader.tree[mechanic.id];
    mechanic.on = (*mechanic.section)["enabled"].boolean();
    for (const Member& actor : loader.actors) {
      const Node& own = actor.value[mechanic.id];
      mechanic.actor_sections.push_back(&own);
      mechanic.on = mechanic.on || turns_on(own);
    }
    if (mechanic.on)
      loader.rules.mechanics.push_back({mechanic.id, name_of(entry->value, mechanic.id)});
  }
}

/// Everyone on the sides where none of `heroes` sits.
ActorSetId foes_of(Loader& loader, ActorSetId heroes_id, Place place) {
  const Ruleset& rules = loader.rules;
  const ActorSet& heroes = rules.actor_sets[heroes_id];
  std::vector<const SideKind*> others;
  unsigned other_sides = 0;
  for (SideId side = 0; side < rules.sides.size(); ++side) {
    const std::vector<ActorId>& seated = rules.sides[side].actors;
    if (heroes.side == side ||
        any_of(seated, [&](ActorId actor) { return heroes.has(actor, side); })) {
      continue;
    }
    other_sides |= 1U << side;
    others.push_back(&rules.sides[side]);
  }
  if (others.empty()) return nobody_at_all;
  ActorSet foes = loader.names.empty_actor_set(others.size() == 1 ? others[0]->name : "the foes");
  if (others.size() == 1) foes.side = static_cast<SideId>(others[0] - rules.sides.data());
  std::fill(foes.sides.begin(), foes.sides.end(), other_sides);
  return loader.names.add_actor_set(std::move(foes), place);
}

void read_mechanics(Loader& loader) {
  for (MechanicScope& mechanic : loader.mechanics) {
    const Place place = mechanic.section->place;
    const ActorSetId first_side = loader.rules.sides.empty()
                                      ? everybody
                                      : loader.names.actor_set(loader.rules.sides[0].id, place);
    mechanic.who = loader.read_section_who(
        mechanic.id, (*mechanic.definition)["for_everyone"].boolean() ? everybody : first_side);
    if (mechanic.on) mechanic.foes = foes_of(loader, mechanic.who, place);
  }
}

}  // namespace

extern const Section mechanics_section{mechanics_keys, declare_mechanics, read_mechanics};

void add_shipped_mechanic(Node& mechanics, std::string_view name, const LoadHooks& hooks,
                          Findings& findings) {
  const std::string_view text = hooks.mechanic_text != nullptr ? hooks.mechanic_text(name) : "";
  if (text.empty()) {
    findings.error({},
                   "the ruleset uses the mechanic " + in_quotes(name) + " but does not define it");
    findings.refuse();
  }
  const std::uint32_t source =
      findings.add_source("library/" + std::string(name) + ".toml", plain_text(text));
  try {
    const Node definition = hooks.read_document(findings.text(source), source)["mechanics"][name];
    mechanics.members().push_back({std::string(name), definition, definition.place});
  } catch (const SyntaxError& error) {
    findings.error(error.place, error.message);
    findings.refuse();
  }
}

void conform_mechanics(Node& mechanics, Findings& findings) {
  if (!conform(mechanics, mechanics_keys[0], "mechanics", findings)) mechanics = Node::table();
  std::erase_if(mechanics.members(), [&](const Member& mechanic) {
    if (!is_built_in_key(mechanic.key)) return false;
    findings.error(mechanic.key_place,
                   in_quotes(mechanic.key) +
                       " is a key of every ruleset or actor; give the mechanic another name");
    return true;
  });
  for (Member& mechanic : mechanics.members()) {
    if (mechanic.value.is(Node::Type::null)) mechanic.value = Node::table();
    Node* settings = mechanic.value.find("keys");
    if (settings == nullptr) continue;
    std::erase_if(settings->members(),
                  [&](const Member& key) { return is_section_word(key, findings); });
    for (Member& key : settings->members()) {
      if (key.value.is(Node::Type::null)) key.value = 0;
      check_setting_range(key.value, findings);
    }
  }
}

Node all_shipped_mechanics(const LoadHooks& hooks) {
  Findings findings;
  Node mechanics = Node::table();
  for (const std::string_view name : shipped_mechanic_names())
    add_shipped_mechanic(mechanics, name, hooks, findings);
  conform_mechanics(mechanics, findings);
  return mechanics;
}

std::vector<const Member*> in_running_order(const Node& mechanics) {
  std::vector<const Member*> ordered;
  for (const Member& mechanic : mechanics.members()) {
    const auto later = std::find_if(ordered.begin(), ordered.end(), [&](const Member* other) {
      return other->value["order"].integer() > mechanic.value["order"].integer();
    });
    ordered.insert(later, &mechanic);
  }
  return ordered;
}

}  // namespace attrition::engine

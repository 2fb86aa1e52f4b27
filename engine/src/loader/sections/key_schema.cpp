#include "loader/sections/key_schema.hpp"

#include <array>
#include <utility>

#include "document/algorithms.hpp"
#include "document/json.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/mechanics.hpp"
#include "loader/sections/shared_keys.hpp"
#include "ruleset/library.hpp"

namespace attrition::engine {

namespace {

/// Keys that release 1.0.0 did not have. A ruleset's own mechanic of such a name replaces the key.
constexpr std::array<std::string_view, 11> later_keys{"bots",    "tests",   "decks",    "deck",
                                                      "effects", "units",   "keywords", "auras",
                                                      "timing",  "phrases", "sheet"};

void drop_shadowed_keys(std::vector<Key>& keys, const Node& mechanics) {
  std::erase_if(keys, [&](const Key& key) { return mechanics.find(key.name) != nullptr; });
}

}  // namespace

KeySchema::KeySchema(const Node& mechanics, const Node& strategies) {
  std::vector<Key> top;
  for (const Section* section : sections())
    top.insert(top.end(), section->keys.begin(), section->keys.end());
  drop_shadowed_keys(top, mechanics);
  for (const Member* mechanic : in_running_order(mechanics))
    top.push_back(mechanic_section(*mechanic));
  // These are here only to be suggested for a misspelt section.
  for (const std::string_view name : shipped_mechanic_names()) {
    if (mechanics.find(name) != nullptr) continue;
    top.push_back(keys::anything.named(keep(std::string(name)), "", "").with(Key::per_actor));
  }

  Key& actors = top[keys::table(top).part("actors") - top.data()];
  std::vector<Key> fields(actors.parts()[0].parts().begin(), actors.parts()[0].parts().end());
  drop_shadowed_keys(fields, mechanics);
  for (const Key& section : top) {
    if (section.has(Key::per_actor)) fields.push_back(under_actor(section));
  }
  if (!strategies.members().empty() && mechanics.find("bots") == nullptr) {
    Key& sides = top[keys::table(top).part("sides") - top.data()];
    sides.first_part = keep(std::vector{side_with(strategies, sides.parts()[0])}).data();
  }
  Key& cards = top[keys::table(top).part("cards") - top.data()];
  cards.first_part = keep(std::vector{card_with_unit(cards.parts()[0], fields)}).data();
  actors.first_part = keep(std::vector{keys::table(keep(std::move(fields)))}).data();
  root_ = keys::table(keep(std::move(top)));
}

const char* KeySchema::keep(std::string text) {
  return texts_.emplace_front(std::move(text)).c_str();
}

std::span<const Key> KeySchema::keep(std::vector<Key> keys) {
  return tables_.emplace_front(std::move(keys));
}

Key KeySchema::mechanic_section(const Member& mechanic) {
  std::vector<Key> fields{
      keys::enabled,
      keys::section_who.named(
          "who", "Who",
          mechanic.value["for_everyone"].boolean()
              ? keys::section_who.help
              : "The sides, actors or tags that it is on for. By default, the first side."),
  };
  for (const Member& setting : mechanic.value["keys"].members())
    fields.push_back(mechanic_setting(setting));
  return keys::table(keep(std::move(fields)))
      .named(keep(mechanic.key), keep(name_of(mechanic.value, mechanic.key)),
             keep(mechanic.value["help"].string()))
      .with(Key::optional)
      .with(Key::per_actor)
      .with(Key::from_mechanic);
}

Key KeySchema::mechanic_setting(const Member& setting) {
  const Node& about = setting.value;
  const Node& fallback = about.is(Node::Type::table) ? about["default"] : about;
  Key key = keys::number(about.find("min") != nullptr ? int_of(about["min"]) : -limits::result,
                         about.find("max") != nullptr ? int_of(about["max"]) : limits::result);
  if (fallback.is(Node::Type::boolean)) key = keys::flag;
  if (fallback.is(Node::Type::list))
    key = keys::list_of(keep(std::vector{key})[0], 1, max_list_items);
  if (key.type == Key::Type::number) key = key.with(Key::main);
  if (about["illustrative"].boolean()) key = key.with(Key::illustrative);
  const std::string& label = about["label"].string();
  return key
      .named(keep(setting.key), keep(label.empty() ? name_from_id(setting.key) : label),
             keep(about["help"].string()))
      .by_default(keep(write_json(fallback)));
}

Key KeySchema::side_with(const Node& strategies, const Key& side) {
  std::string bots = built_in_bots;
  for (const Member& strategy : strategies.members()) bots += ' ' + strategy.key;
  std::vector<Key> fields(side.parts().begin(), side.parts().end());
  fields[side.part("bot") - side.parts().data()].choices = keep(std::move(bots));
  return keys::table(keep(std::move(fields)));
}

/// A `unit` takes an actor's keys, but for those about cards.
Key KeySchema::card_with_unit(const Key& card, std::span<const Key> of_actor) {
  std::vector<Key> unit_fields{keys::ready};
  for (const Key& field : of_actor) {
    const std::string_view name = field.name;
    const bool is_about_cards =
        !field.has(Key::per_actor) && (name == "cards" || name == "deck" || name == "tiers" ||
                                       name == "equipped" || name == "reveal");
    unit_fields.push_back(
        is_about_cards
            ? keys::misplaced.named(field.name, "", "cannot be written here: a unit holds no cards")
        : name == "hp" ? field.by_default(nullptr).with(Key::required)
                       : field);
  }
  std::vector<Key> fields(card.parts().begin(), card.parts().end());
  Key& unit = fields[card.part("unit") - card.parts().data()];
  unit = keys::table(keep(std::move(unit_fields))).named(unit.name, unit.label, unit.help);
  return keys::table(keep(std::move(fields)));
}

/// What an actor leaves out comes from the ruleset's section, so nothing here has a default.
Key KeySchema::under_actor(const Key& section) {
  if (section.type != Key::Type::table) return section;
  std::vector<Key> fields;
  for (const Key& field : section.parts()) {
    fields.push_back(
        field.has(Key::whole_game)
            ? keys::misplaced.named(field.name, "",
                                    "is the whole game's, so it cannot be written under an actor")
            : field.by_default(nullptr));
  }
  return keys::table(keep(std::move(fields)))
      .named(section.name, section.label, section.help)
      .with(Key::per_actor);
}

bool is_built_in_key(std::string_view name) {
  if (contains(later_keys, name)) return false;
  for (const Section* section : sections()) {
    for (const Key& key : section->keys) {
      if (key.name == name) return true;
      if (key.name == std::string_view("actors") && key.parts()[0].part(name) != nullptr)
        return true;
    }
  }
  return false;
}

}  // namespace attrition::engine


#include "document/algorithms.hpp"
#include "document/utf8.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {

namespace {

constexpr std::array units_fields{
    keys::amount()
        .named("max", "Units a side",
               "A play beyond this is not legal, and a `summon` does nothing. No limit by default.")
        .with(Key::main),
};

constexpr std::array units_keys{
    keys::table(units_fields).named("units", "Units", "The actors that cards with a `unit` bring."),
};

bool is_side(const Node& tree, std::string_view id) {
  const std::vector<Node>& sides = tree["sides"].items();
  return any_of(sides, [&](const Node& side) { return side["id"].string() == id; });
}

/// It has its card's name, and those of its card's tags that an actor can have.
Node unit_as_actor(const Node& tree, const Member& card) {
  Node actor = card.value["unit"];
  if (actor.find("name") == nullptr) actor.set("name", name_of(card.value, card.key));
  Node tags = actor["tags"].is(Node::Type::list) ? actor["tags"] : Node::list();
  for (const Node& tag : card.value["tags"].items()) {
    const std::string& id = tag.string();
    const bool is_taken = is_side(tree, id) || tree["actors"].find(id) != nullptr ||
                          tree["cards"][id].find("unit") != nullptr;
    const auto is_it = [&](const Node& own) { return own.string() == id; };
    if (!is_taken && none_of(tags.items(), is_it)) tags.push(tag);
  }
  actor.set("tags", std::move(tags));
  return actor;
}

/// Ties each unit to its card, so that either can be picked out by the other's tags.
void declare_units(Loader& loader) {
  Ruleset& rules = loader.rules;
  Names& names = loader.names;
  if (loader.with_units.is(Node::Type::null)) return;
  ActorSet units = names.empty_actor_set("units");
  ActorSet others = rules.actor_sets[everybody];
  const bool has_own_tag = names.card_groups.contains("unit");
  for (CardId id = 0; const Member& entry : loader.tree["cards"].members()) {
    CardKind& card = rules.cards[id++];
    if (entry.value.find("unit") == nullptr) continue;
    card.unit = static_cast<ActorId>(number_of(names.actors, card.id));
    ActorKind& unit = rules.actors[card.unit];
    unit.card = id - 1;
    std::swap(units.sides[card.unit], others.sides[card.unit]);

    names.of_units.emplace(card.id, 0);
    for (const std::string& tag : unit.tags) {
      names.join(names.card_groups, tag, unit.card);
      names.of_units.emplace(tag, 0);
    }
    if (!has_own_tag) names.join(names.card_groups, "unit", unit.card);
  }
  names.of_units.emplace("unit", 0);
  rules.units = names.add_actor_set(std::move(units), {});
  rules.non_units = names.add_actor_set(std::move(others), {});
}

void read_units(Loader& loader) {
  if (const Node* max = loader.unless_shadowed(loader.tree, "units").find("max"))
    loader.rules.max_units = loader.compile.expression(*max, {"units.max", Surroundings::actor});
  for (ActorKind& actor : loader.rules.actors) {
    if (actor.is_unit()) actor.draw = DrawSettings{};
  }
}

}  // namespace

Node actors_with_units(const Node& tree, Findings& findings) {
  std::vector<Member> units;
  for (const Member& card : tree["cards"].members()) {
    if (card.value.find("unit") == nullptr) continue;
    if (tree["actors"].find(card.key) != nullptr) {
      findings.error(card.key_place, in_quotes(card.key) +
                                         " is already the id of an actor, and a unit has its "
                                         "card's id; give one of them another");
      findings.refuse();
    }
    units.push_back({card.key, unit_as_actor(tree, card), card.key_place});
  }
  if (units.empty()) return {};

  // Both are in the order of their ids.
  Node all = Node::table();
  auto unit = units.begin();
  for (const Member& actor : tree["actors"].members()) {
    for (; unit != units.end() && unit->key < actor.key; ++unit)
      all.members().push_back(std::move(*unit));
    all.members().push_back(actor);
  }
  for (; unit != units.end(); ++unit) all.members().push_back(std::move(*unit));
  return all;
}

extern const Section units_section{units_keys, declare_units, read_units};

}  // namespace attrition::engine

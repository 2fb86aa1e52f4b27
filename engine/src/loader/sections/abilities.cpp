#include "loader/sections/play.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array town_fields{
    keys::number(0, 255)
        .named("slots", "Slots", "How often it can be used in a week.")
        .by_default("1"),
    keys::flag.named("stay", "Takes the week", "The hero who uses it joins no party that week.")
        .by_default("false"),
    keys::flag
        .named("shared", "Shared",
               "It is for the whole camp, and is offered once, not for each hero.")
        .by_default("false"),
};
constexpr std::array ability_fields{
    keys::name,
    keys::card_text,
    keys::cost,
    keys::pay,
    keys::play_if,
    keys::target,
    keys::play_effect,
    keys::phase,
    keys::number()
        .named("per_turn", "Uses a turn", "How often it can be used in one turn.")
        .by_default("1"),
    keys::who_list.named("who", "Who",
                         "Gives it to these sides, actors or tags, and to no others. In a "
                         "mechanic, `$who` by default."),
    keys::table(town_fields)
        .named("town", "Town service",
               "Makes it a service of a campaign's town, used there and not in turns."),
};
constexpr std::array abilities_keys{
    keys::by_id(keys::ability, limits::abilities)
        .named("abilities", "Abilities",
               "Actions without a card, such as a basic attack. They do not count as plays."),
};

void declare_abilities(Loader& loader) {
  for (const Definition& definition : loader.definitions("abilities")) {
    const auto& [id, node, place] = *definition.entry;
    loader.names.abilities.emplace(id, static_cast<int>(loader.rules.abilities.size()));
    Ability& ability = loader.rules.abilities.emplace_back();
    ability.id = id;
    ability.name = name_of(node, id);
    loader.findings.require_within_limit(place, loader.rules.abilities.size(), limits::abilities,
                                         "abilities");
  }
  for (const MechanicScope& mechanic : loader.mechanics) {
    for (const Member& entry : (*mechanic.definition)["abilities"].members()) {
      if (!loader.names.abilities.contains(entry.key))
        loader.names.dormant_abilities.emplace(entry.key, 0);
    }
  }
}

/// Adds the abilities that are `granted` by a `who` after each actor's own.
void grant_abilities(Ruleset& rules, const std::vector<AbilityId>& granted) {
  for (std::size_t actor = 0; actor < rules.actors.size(); ++actor) {
    std::vector<AbilityId>& own = rules.actors[actor].abilities;
    std::vector<bool> listed(rules.abilities.size());
    for (const AbilityId id : own) listed[id] = true;
    for (const AbilityId id : granted) {
      if (!listed[id] && rules.actor_sets[rules.abilities[id].who].may_have(actor))
        own.push_back(id);
    }
  }
}

void read_abilities(Loader& loader) {
  std::vector<AbilityId> granted;
  AbilityId id = 0;
  for (const auto& [entry, mechanic] : loader.definitions("abilities")) {
    const Node& node = entry->value;
    Ability& ability = loader.rules.abilities[id];
    ability.play = read_play(loader, node, {"an ability", 0, mechanic});
    ability.per_turn = int_of(node["per_turn"]);
    ability.who =
        loader.read_who(node["who"], mechanic != nullptr ? mechanic->who : everybody, mechanic);
    const bool is_granted = mechanic != nullptr || node.find("who") != nullptr;
    if (is_granted && node.find("town") == nullptr) granted.push_back(id);
    ++id;
  }
  grant_abilities(loader.rules, granted);
}

}  // namespace

constinit const Key keys::ability = keys::table(ability_fields);
extern const Section abilities_section{abilities_keys, declare_abilities, read_abilities};

}  // namespace attrition::engine

#include "loader/sections/keywords.hpp"

#include "document/algorithms.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {

namespace {

constexpr std::array keyword_fields{
    keys::name,
    keys::text.named("text", "Reminder", "What it means, for players. `{n}` is its number."),
    keys::rule_list.named("rules", "Rules",
                          "Its bearer has these, and they can read its number with `has`."),
    keys::ids.named("abilities", "Abilities", "The ids of abilities that an actor has with it."),
    keys::auras,
    keys::ready,
    keys::flag.named("lost", "Lost", "A card with it goes to `lost` after play."),
    keys::flag.named("stays", "Stays", "A card with it goes to `active` after play."),
};

constexpr std::array keywords_keys{
    keys::by_id(keys::keyword, limits::keywords)
        .named(
            "keywords", "Keywords",
            "Words that actors, units and cards can bear, and that effects can give and test for."),
};

void declare_keywords(Loader& loader) {
  for (const Definition& definition : keyword_definitions(loader)) {
    const auto& [id, node, place] = *definition.entry;
    loader.names.keywords.emplace(id, static_cast<int>(loader.rules.keywords.size()));
    Keyword& keyword = loader.rules.keywords.emplace_back();
    keyword.id = id;
    keyword.name = name_of(node, id);
    loader.findings.require_within_limit(place, loader.rules.keywords.size(), limits::keywords,
                                         "keywords, with the mechanics' own");
  }
}

/// Adds a list of ids, or a table of `id = number`.
void add_keywords(Loader& loader, const Node& node, std::vector<KeywordCount>& all) {
  const auto add = [&](std::string_view name, Place place, std::int32_t number) {
    const int id = loader.names.look_up(loader.names.keywords, name, place, "keyword");
    const auto is_it = [id](KeywordCount each) { return each.id == id; };
    if (id >= 0 && none_of(all, is_it)) all.push_back({static_cast<KeywordId>(id), number});
  };
  for (const Node& item : node.items()) add(item.string(), item.place, 1);
  for (const Member& entry : node.members()) add(entry.key, entry.key_place, int_of(entry.value));
}

/// On a unit's card, `keywords` and `auras` are the unit's.
void read_bearers(Loader& loader) {
  Ruleset& rules = loader.rules;
  auto actor = rules.actors.begin();
  for (const Member& entry : loader.actors) {
    add_keywords(loader, loader.unless_shadowed(entry.value, "keywords"), actor->keywords);
    add_auras(loader, loader.unless_shadowed(entry.value, "auras"), {}, (actor++)->auras);
  }
  auto card = rules.cards.begin();
  for (const Member& entry : loader.tree["cards"].members()) {
    if (card->is_unit()) {
      ActorKind& unit = rules.actors[card->unit];
      add_keywords(loader, entry.value["keywords"], unit.keywords);
      add_auras(loader, entry.value["auras"], {}, unit.auras);
      card->keywords = unit.keywords;
    } else {
      add_keywords(loader, entry.value["keywords"], card->keywords);
      add_auras(loader, entry.value["auras"], {"", Surroundings::this_copy}, card->auras);
    }
    ++card;
  }
}

void read_keyword(Loader& loader, const Node& node, const Surroundings& context, Keyword& keyword) {
  keyword.text = node["text"].string();
  keyword.ready = node["ready"].boolean();
  keyword.lost = node["lost"].boolean();
  keyword.stays = node["stays"].boolean();
  add_auras(loader, node["auras"], context, keyword.auras);
  for (const Node& id : node["abilities"].items()) {
    if (loader.names.dormant_abilities.contains(id.string())) continue;
    const int ability =
        loader.names.look_up(loader.names.abilities, id.string(), id.place, "ability");
    if (ability >= 0) keyword.abilities.push_back(static_cast<AbilityId>(ability));
  }
}

/// Any actor may come to have a keyword, and so any of its abilities.
void lend_abilities(Ruleset& rules) {
  std::vector<bool> is_lent(rules.abilities.size());
  for (const Keyword& keyword : rules.keywords) {
    for (const AbilityId id : keyword.abilities) is_lent[id] = true;
  }
  if (!contains(is_lent, true)) return;
  for (ActorKind& actor : rules.actors) {
    std::vector<bool> lacks = is_lent;
    for (const AbilityId id : actor.abilities) lacks[id] = false;
    for (AbilityId id = 0; id < lacks.size(); ++id) {
      if (!lacks[id]) continue;
      actor.abilities.push_back(id);
      ++actor.keyword_abilities;
    }
  }
}

void apply_to_card(const Ruleset& rules, CardKind& card) {
  for (const KeywordCount count : card.keywords) {
    const Keyword& keyword = rules.keywords[count.id];
    if (!card.is_unit())
      card.auras.insert(card.auras.end(), keyword.auras.begin(), keyword.auras.end());
    for (Play& play : card.plays) {
      play.lost |= keyword.lost;
      play.stays |= keyword.stays && !card.is_unit();
    }
  }
}

void read_keywords(Loader& loader) {
  Ruleset& rules = loader.rules;
  read_bearers(loader);
  for (KeywordId id = 0; const auto& [entry, mechanic] : keyword_definitions(loader)) {
    if (mechanic == nullptr || mechanic->on)
      read_keyword(loader, entry->value, keyword_surroundings(loader, id, mechanic),
                   rules.keywords[id]);
    ++id;
  }
  lend_abilities(rules);
  auto card = rules.cards.begin();
  for (const Member& entry : loader.tree["cards"].members()) {
    apply_to_card(rules, *card);

    if (card->face_down && !card->has_staying_play()) {
      loader.findings.error(entry.value["face_down"].place,
                            R"(only a card that "stays" can lie face down)");
    }
    ++card;
  }
}

}  // namespace

void add_auras(Loader& loader, const Node& list, Surroundings context, std::vector<Aura>& auras) {
  context.what = "an aura";
  context.has |= Surroundings::actor;
  for (const Node& node : list.items()) {
    Aura& aura = auras.emplace_back();
    if (const Node* to = node.find("to")) aura.to = loader.compile.who(*to, context);
    Surroundings reaching = context;
    reaching.has |= Surroundings::target;
    if (const Node* condition = node.find("if"))
      aura.condition = loader.compile.expression(*condition, reaching);
    for (std::size_t index = 0; index < aura_values.size(); ++index)
      aura.raises[index] =
          loader.compile.expression(node[loader.rules.id(aura_values[index])], reaching);
    add_keywords(loader, node["keywords"], aura.keywords);
  }
}

std::vector<Definition> keyword_definitions(Loader& loader) {
  std::vector<Definition> found;
  NameIndex order;
  const auto gather = [&](const Node& keywords, MechanicScope* mechanic) {
    for (const Member& entry : keywords.members()) {
      if (order.emplace(entry.key, static_cast<int>(found.size())).second)
        found.push_back({&entry, mechanic});
    }
  };
  gather(loader.unless_shadowed(loader.tree, "keywords"), nullptr);
  for (const bool on : {true, false}) {
    for (MechanicScope& mechanic : loader.mechanics) {
      if (mechanic.on == on) gather((*mechanic.definition)["keywords"], &mechanic);
    }
  }
  std::vector<Definition> sorted;
  for (const auto& [id, position] : order) sorted.push_back(found[position]);
  return sorted;
}

Surroundings keyword_surroundings(const Loader& loader, KeywordId id, MechanicScope* mechanic) {
  Surroundings context{"a rule", Surroundings::actor, mechanic};
  for (const CardKind& card : loader.rules.cards) {
    if (!card.is_unit() && card.number_of(id) > 0) context.card_keyword = id;
  }
  return context;
}

constinit const Key keys::keyword = keys::table(keyword_fields);

extern const Section keywords_section{keywords_keys, declare_keywords, read_keywords};

}  // namespace attrition::engine

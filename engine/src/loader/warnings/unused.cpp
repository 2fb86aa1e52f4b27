
#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "loader/cards/ranks.hpp"
#include "loader/warnings/warnings.hpp"
#include "ruleset/keywords_in_use.hpp"

namespace attrition::engine {
namespace {

void warn_of_unused_ids(const Usage& usage, const char* table, const NameIndex& index,
                        const char* kind, const char* fault) {
  for (const auto& [id, node, place] : usage.loader.tree[table].members()) {
    if (!usage.loader.findings.takes_warnings()) return;
    if (!index.contains(id) || usage.loader.names.is_used(index, id) || node.find("who") != nullptr)
      continue;
    usage.warn(id, place, "the " + std::string(kind) + ' ' + in_quotes(id) + ' ' + fault);
  }
}

/// A family counts as one card, so a game may leave some of its ranks out.
void warn_of_unused_cards(const Usage& usage) {
  const Names& names = usage.loader.names;
  const Node& cards = usage.loader.tree["cards"];
  const auto is_used = [&](std::string_view id) {
    const bool is_summoned = cards[id].find("unit") != nullptr && names.is_used(names.actors, id);
    return names.is_used(names.cards, id) || is_summoned || usage.variant_words.contains(id);
  };
  NameIndex families;
  for (const Member& card : cards.members()) {
    std::string_view id = card.key;
    std::vector<std::string_view> kinds{id};
    if (const auto rank = split_ranked_id(id); rank && is_of_family(card, rank->family)) {
      id = rank->family;
      if (!families.emplace(id, 0).second) continue;
      kinds = ids_in_family(cards, id);
    }
    if (any_of(kinds, is_used)) continue;
    usage.warn(id, card.key_place,
               "the card " + in_quotes(id) + " is in no deck and is never created" +
                   (card.value.find("unit") != nullptr ? " or summoned" : ""));
  }
}

void warn_of_unused_keywords(const Usage& usage) {
  const std::vector<bool> in_use = keywords_in_use(usage.rules);
  for (std::size_t id = 0; id < in_use.size(); ++id) {
    const Member* entry = usage.own_keyword(static_cast<KeywordId>(id));
    if (in_use[id] || entry == nullptr) continue;
    usage.warn(entry->key, entry->key_place,
               "nothing has the keyword " + in_quotes(entry->key) + ", and nothing gives it");
  }
}

/// Those that work only on an actor.
void warn_of_keywords_on_cards(const Usage& usage) {
  std::vector<bool> is_read(usage.rules.keywords.size());
  for (const Term& term : usage.rules.code.terms) {
    if (term.op == Op::card_has) is_read[term.id] = true;
  }
  for (const auto& [id, node, place] : usage.loader.tree["cards"].members()) {
    const CardKind& card = usage.rules.cards[number_of(usage.loader.names.cards, id)];
    if (card.is_unit()) continue;
    for (const KeywordCount borne : card.keywords) {
      const Keyword& keyword = usage.rules.keywords[borne.id];
      const bool is_idle = usage.own_keyword(borne.id) == nullptr && !is_read[borne.id] &&
                           keyword.rules.empty() && keyword.auras.empty() && !keyword.lost &&
                           !keyword.stays;
      if (!is_idle && keyword.abilities.empty()) continue;
      usage.warn(
          id, node["keywords"].place,
          fill_in(
              R"({} works only on an actor or a unit; a card that stays can give it to its holder with auras = [{ keywords = ["{}"] }])",
              {in_quotes(keyword.id), keyword.id}));
    }
  }
}

void warn_of_unread_stat(const Usage& usage, Value stat) {
  const bool is_speed = stat == Value::speed;
  if (usage.reads(stat) || (is_speed && usage.rules.speed.system != SpeedSettings::System::none))
    return;
  const std::string name(usage.rules.id(stat));
  const std::string message =
      "nothing reads " + in_quotes(name) +
      (is_speed ? ": add a [speed] section for bonus turns"
                : ": it counts only where an effect does, as in \"damage " + name + " + 1\"");
  for (const Member& actor : usage.loader.actors) {
    const Node& value = actor.value[name];
    if (value.integer() != (is_speed ? 1 : 0)) return usage.warn(name, value.place, message);
  }
  for (const Member& card : usage.loader.tree["cards"].members()) {
    const Node& bonus = card.value["karta"][name];
    if (bonus.integer() != 0) return usage.warn(name, bonus.place, message);
  }
}

void warn_of_shadowed_group(const Usage& usage, const std::string& id, Place place) {
  if (!who_word(id)) return;
  usage.loader.findings.warn(
      place, in_quotes(id) +
                 " is also a word of the effect language, and in effects it keeps that meaning");
}

void warn_of_group_names(const Usage& usage) {
  for (const Node& side : usage.loader.tree["sides"].items()) {
    const Node& id = side["id"];
    warn_of_shadowed_group(usage, id.string(), id.place);
    if (side["actors"].items().empty() && !usage.has(Verb::summon)) {
      usage.warn("sides", id.place, "the side " + in_quotes(id.string()) + " has no actors");
    }
  }
  for (const auto& [id, actor, place] : usage.loader.actors) {
    warn_of_shadowed_group(usage, id, place);
    for (const Node& tag : actor["tags"].items())
      warn_of_shadowed_group(usage, tag.string(), tag.place);
  }
}

}  // namespace

void warn_of_unused(const Usage& usage) {
  const Loader& loader = usage.loader;
  const Names& names = loader.names;
  warn_of_group_names(usage);
  warn_of_unused_ids(usage, "actors", names.actors, "actor", "is in no side and is never summoned");
  warn_of_unused_cards(usage);
  warn_of_unused_keywords(usage);
  warn_of_keywords_on_cards(usage);
  warn_of_unused_ids(usage, "abilities", names.abilities, "ability",
                     "is among no actor's abilities");
  warn_of_unused_ids(usage, "effects", names.effects, "effect", "is never called");
  warn_of_unused_ids(usage, "params", names.params, "param", "is never read");
  warn_of_unused_ids(usage, "params", names.list_params, "param", "is never read");
  for (const Value stat : {Value::strength, Value::spirit, Value::speed})
    warn_of_unread_stat(usage, stat);
  for (const Member& track : loader.tree["tracks"].members()) {
    const Value value = *names.value(track.key);
    // A game from a sheet has these for people to change by hand.
    const bool is_by_hand = loader.tree.find("sheet") != nullptr &&
                            (track.key == "counters" || track.key == "die" || track.key == "score");
    if (usage.reads(value) || usage.changes(value) || is_by_hand) continue;
    usage.warn(track.key, track.key_place,
               "nothing reads or changes the track " + in_quotes(track.key));
  }
  for (const MechanicScope& mechanic : loader.mechanics) {
    // Its section was not written, but added to hold its defaults.
    if (mechanic.on || mechanic.section->place.line != 0 || is_shipped_mechanic(mechanic.id))
      continue;
    usage.warn(mechanic.id, mechanic.definition->place,
               "the mechanic " + in_quotes(mechanic.id) +
                   " is off until a section of that name turns it on");
  }
}

}  // namespace attrition::engine

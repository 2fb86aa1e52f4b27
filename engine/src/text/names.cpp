#include "text/names.hpp"

#include <algorithm>
#include <iterator>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {
namespace {

/// "Stress" is a common noun, but "Death's Door" and "XP" keep their capitals.
std::string as_common_noun(std::string name) {
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  if (!name.empty() && is_capital(name[0]) &&
      std::none_of(name.begin() + 1, name.end(), is_capital)) {
    name[0] = lower_letter(name[0]);
  }
  return name;
}

}  // namespace

std::string actor_id(const Ruleset& rules, ActorName actor) {
  const std::string& id = rules.actors[actor.kind].id;
  return actor.copy > 1 ? fill_in("{}#{}", {id, actor.copy}) : id;
}

std::string actor_name(const Ruleset& rules, ActorName actor) {
  if (actor.kind == no_id) return "nobody";
  const std::string& name = rules.actors[actor.kind].name;
  return actor.copy > 1 ? fill_in("{} {}", {name, actor.copy}) : name;
}

bool is_plural(std::string_view noun) {
  return noun.size() > 2 && noun.back() == 's' &&
         std::string_view("aiosu'").find(noun[noun.size() - 2]) == std::string_view::npos;
}

std::string side_does(const SideKind& side, std::string_view verb) {
  return fill_in("{} {}{}", {side.name, verb, is_plural(side.name) ? "" : "s"});
}

std::string_view label_of(const Track& track, std::int32_t value) {
  const auto above =
      std::partition_point(track.labels.begin(), track.labels.end(),
                           [&](const Track::Label& label) { return label.from <= value; });
  return above == track.labels.begin() ? std::string_view() : std::prev(above)->text;
}

std::string_view exact_label_of(const Ruleset& rules, Value track, std::int32_t value) {
  if (!is_track(track)) return {};
  const Track& labelled = rules.track(track);
  const std::string_view label = label_of(labelled, value);
  const bool ends_here = labelled.max.is(value) || label_of(labelled, value + 1) != label;
  return ends_here && label_of(labelled, value - 1) != label ? label : std::string_view();
}

std::string value_name(const Ruleset& rules, Value value) {
  if (is_track(value)) return as_common_noun(rules.track(value).name);
  return value == Value::act ? "Act" : id_as_words(rules.id(value));
}

std::string amount_of(const Ruleset& rules, std::int32_t amount, Value value) {
  std::string noun = value_name(rules, value);
  if (amount == 1 && is_plural(noun)) {
    noun.pop_back();
    if (noun.ends_with("che") || noun.ends_with("she") || noun.ends_with("sse")) noun.pop_back();
    if (noun.ends_with("ie")) noun.replace(noun.size() - 2, 2, "y");
  }
  return fill_in("{} {}", {amount, noun});
}

std::string pile_name(const Ruleset& rules, Pile pile) {
  switch (pile) {
    case Pile::lost: return "lost pile";
    case Pile::active: return "active area";
    case Pile::equipped: return "equipment";
    case Pile::committed: return "committed pile";
    case Pile::playing: return "play area";
    default:
      return is_declared(pile) ? as_common_noun(rules.pile(pile).name)
                               : std::string(rules.id(pile));
  }
}

std::string with_article(std::string_view noun) {
  const bool is_vowel =
      noun.find_first_of("aeiouAEIOU") == 0 && !noun.starts_with("uni") && !noun.starts_with("Uni");
  return fill_in(is_vowel ? "an {}" : "a {}", {noun});
}

std::string unit_noun(const Ruleset& rules, const ActorSet& actor_set) {
  bool has_members = false;
  for (std::size_t actor = 0; actor < actor_set.sides.size(); ++actor) {
    if (!actor_set.may_have(actor)) continue;
    if (!rules.actors[actor].is_unit()) return "";
    has_members = true;
  }
  if (!has_members || actor_set.side != no_side) return "";
  return actor_set.name == "units" || actor_set.name == "unit"
             ? "unit"
             : id_as_words(actor_set.name) + " unit";
}

std::string keyword_name(const Ruleset& rules, KeywordCount keyword) {
  const Keyword& named = rules.keywords[keyword.id];
  const bool is_plain = keyword.number == 1 && named.text.find("{n}") == std::string::npos;
  return is_plain ? named.name : fill_in("{} {}", {named.name, keyword.number});
}

std::vector<std::string> actor_numbers(const ActorKind& actor) {
  std::vector<std::string> numbers{fill_in("{} hp", {actor.hp})};
  if (actor.armor > 0) numbers.push_back(fill_in("{} armor", {actor.armor}));
  for (std::size_t stat = 0; stat < actor.stats.size(); ++stat) {
    const Value value = aura_values[stat];
    if (actor.stats[stat] == (value == Value::speed ? 1 : 0)) continue;
    numbers.push_back(fill_in("{} {}", {actor.stats[stat], value_names[static_cast<int>(value)]}));
  }
  return numbers;
}

std::string phase_names(const Ruleset& rules, std::uint32_t phases) {
  std::vector<std::string> names;
  for (int id = 0; const std::string& phase : rules.phases) {
    if ((phases >> id++ & 1) != 0) names.push_back(id_as_words(phase));
  }
  return series(names, "or");
}

std::string origin_name(const Ruleset& rules, Origin origin) {
  switch (origin.kind) {
    case Origin::Kind::mechanic: return rules.mechanics[origin.id].name;
    case Origin::Kind::actor: return rules.actors[origin.id].name;
    case Origin::Kind::card: return rules.cards[origin.id].name;
    case Origin::Kind::ability: return rules.abilities[origin.id].name;
    case Origin::Kind::hand: return "by hand";
    case Origin::Kind::keyword: return rules.keywords[origin.id].name;
    case Origin::Kind::aura: return "an aura";
    case Origin::Kind::lapse: return "an effect wears off";
    case Origin::Kind::delay: return "a delayed effect";
    case Origin::Kind::rule: break;
    case Origin::Kind::dungeon:
    case Origin::Kind::none: return "";
  }
  const Rule& rule = rules.rules[origin.id];
  if (!rule.name.empty()) return rule.name;
  const bool goes_by_owner = rule.owner.kind == Origin::Kind::actor
                                 ? rules.actors[rule.owner.id].is_unit()
                                 : rule.owner.kind != Origin::Kind::none;
  return goes_by_owner ? origin_name(rules, rule.owner) : "the rule on " + trigger_id(rules, rule);
}

std::string trigger_id(const Ruleset& rules, const Rule& rule) {
  if (rule.on != Trigger::threshold) return std::string(trigger_names[static_cast<int>(rule.on)]);
  const auto& [value, comparison, bound] = rule.threshold;
  if (!bound.is_constant()) return std::string(rules.id(value));
  return fill_in("{} {} {}", {rules.id(value), row_of(comparison).spelling, bound.constant});
}

}  // namespace attrition::engine

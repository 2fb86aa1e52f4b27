#include "loader/warnings/warnings.hpp"
#include "ruleset/keywords_in_use.hpp"

namespace attrition::engine {
namespace {

/// What is wrong with a statement whose `self` is a unit, or null.
const char* fault_for_a_unit(const Ruleset& rules, const Statement& statement) {
  if (statement.who.kind != Who::Kind::self) return nullptr;
  const auto is_its_own = [&](const PileRef& pile) {
    return rules.scope(pile.pile) == Scope::actor &&
           (!pile.owned || pile.owner.kind == Who::Kind::self);
  };
  const Verb verb = statement.verb;
  if (verb == Verb::draw)
    return R"(a unit draws no cards; to draw for its player, write "for owner")";
  if (verb == Verb::add && statement.value == Value::mana)
    return R"(a unit has no mana to spend; for its player's, write "owner.mana")";
  bool uses_pile = (verb == Verb::create || verb == Verb::copy || verb == Verb::shuffle) &&
                   is_its_own(statement.pile);
  if (verb == Verb::move) {
    const Move& move = rules.code.moves[statement.id];
    const bool has_source = !move.is_of_one_copy();
    uses_pile = is_its_own(move.to) || (has_source && is_its_own(move.from));
  }
  return uses_pile ? R"(a unit holds no cards; to use its player's piles, write "for owner")"
                   : nullptr;
}

void check_effect_of_unit(const Usage& usage, Effect effect, Place place) {
  const std::vector<Statement>& statements = usage.rules.code.statements;
  for (std::uint32_t at = effect.begin; at < effect.end;) {
    const Statement& statement = statements[at];
    if (const char* fault = fault_for_a_unit(usage.rules, statement))
      return usage.loader.findings.warn(place, fault);
    // Inside an `each`, `self` is someone else.
    at = statement.verb == Verb::each ? statement.skip : at + 1;
  }
}

/// By KeywordId: whether it is the ruleset's own, and units alone can have it.
std::vector<bool> keywords_only_of_units(const Usage& usage) {
  const Ruleset& rules = usage.rules;
  std::vector<bool> of_others = keywords_given(rules);
  const auto add = [&](const auto& bearers) {
    for (const auto& bearer : bearers) {
      if (bearer.is_unit()) continue;
      for (const KeywordCount keyword : bearer.keywords) of_others[keyword.id] = true;
    }
  };
  add(rules.actors);
  add(rules.cards);
  std::vector<bool> only = keywords_in_use(rules);
  for (std::size_t id = 0; id < only.size(); ++id) {
    only[id] = only[id] && !of_others[id] &&
               usage.own_keyword(static_cast<KeywordId>(id)) != nullptr &&
               !usage.variant_words.contains(rules.keywords[id].id);
  }
  return only;
}

void warn_of_rules_of_units(const Usage& usage) {
  const Ruleset& rules = usage.rules;
  const std::vector<bool> keywords = keywords_only_of_units(usage);
  auto node = usage.loader.rule_nodes.begin();
  for (const Rule& rule : rules.rules) {
    const Place place = (**node++)["do"].place;
    const auto [kind, id] = rule.owner;
    if ((kind == Origin::Kind::actor && rules.actors[id].is_unit()) ||
        (kind == Origin::Kind::keyword && keywords[id]))
      check_effect_of_unit(usage, rule.effect, place);
  }
}

void warn_of_abilities_of_units(const Usage& usage) {
  const Ruleset& rules = usage.rules;
  std::vector<bool> of_units(rules.abilities.size());
  std::vector<bool> of_others(rules.abilities.size());
  for (const ActorKind& actor : rules.actors) {
    for (const AbilityId id : actor.abilities) (actor.is_unit() ? of_units : of_others)[id] = true;
  }
  for (const auto& [name, node, place] : usage.loader.tree["abilities"].members()) {
    const int id = number_of(usage.loader.names.abilities, name);
    if (of_units[id] && !of_others[id] && !usage.variant_words.contains(name))
      check_effect_of_unit(usage, rules.abilities[id].play.effect, node["effect"].place);
  }
}

}  // namespace

void warn_of_units(const Usage& usage) {
  if (usage.rules.units != nobody_at_all) {
    warn_of_rules_of_units(usage);
    warn_of_abilities_of_units(usage);
  } else if (const Node* max =
                 usage.loader.unless_shadowed(usage.loader.tree, "units").find("max")) {
    usage.warn("unit", max->place, R"([units] does nothing, since no card has a "unit")");
  }
}

}  // namespace attrition::engine

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

// The words for actors, for what they own, and for kinds of card.

namespace attrition::engine {
namespace {

bool names_groups(const ActorSet& actor_set) {
  return actor_set.side != no_side || is_plural(actor_set.name) ||
         actor_set.name.find(" and ") != std::string::npos;
}

/// Turns a condition about "it" into a clause that can follow a noun, with its space.
std::string relative_clause(std::string condition, bool plural) {
  if (condition.empty()) return "";
  if (!condition.starts_with("it ") && !condition.starts_with("its ")) return " where " + condition;
  condition.insert(0, " and ");
  for (const auto& [from, to] : {std::pair{" and its ", " and whose "},
                                 {" and it ", " and that "},
                                 {" or its ", " or whose "},
                                 {" or it ", " or that "}})
    condition = replace_all(condition, from, to);
  condition.erase(0, 4);
  condition = replace_all(condition, " that has no ", " without ");
  condition = replace_all(condition, " that has ", " with ");
  if (plural) condition = replace_all(condition, " that is ", " that are ");
  return condition;
}

/// Where the noun ends in "enemy unit whose hp is 1".
std::size_t end_of_noun(std::string_view group) {
  std::size_t end = group.size();
  for (const char* link : {" whose ", " that ", " where ", " with", " of "})
    end = std::min(end, group.find(link));
  return end;
}

}  // namespace

std::string any_one_of(std::string group) {
  if (group.starts_with("each other ")) return group.replace(0, 5, "an");
  return group.starts_with("each ") ? with_article(group.substr(5)) : group;
}

std::string that_one_of(std::string_view group) {
  const std::string_view noun = group.substr(0, end_of_noun(group));
  const std::string_view article = noun.substr(0, noun.find(' '));
  if (article == noun ||
      (article != "a" && article != "an" && article != "another" && article != "the"))
    return std::string(group);
  return noun.ends_with("member") ? "that actor"
                                  : fill_in("that{}", {noun.substr(noun.rfind(' '))});
}

std::string Wording::one(Who who) {
  switch (who.kind) {
    case Who::Kind::self: return voice.self;
    case Who::Kind::target: return voice.target;
    case Who::Kind::source: return voice.source;
    case Who::Kind::subject: return voice.subject;
    case Who::Kind::enemies: return "each enemy";
    case Who::Kind::allies: return "each ally";
    case Who::Kind::party: return "each party member";
    case Who::Kind::everyone: return "each actor";
    case Who::Kind::selection: return selection(rules.code.selections[who.id], false);
    case Who::Kind::actor_set: break;
  }
  const ActorSet& actor_set = rules.actor_sets[who.id];
  if (const std::string noun = unit_noun(rules, actor_set); !noun.empty()) return "each " + noun;
  return fill_in(names_groups(actor_set) ? "each member of {}" : "each {}", {actor_set.name});
}

std::string Wording::narrowed(Who who, Tests& tests, Who::Kind tested) {
  const char* adjective = who.kind == Who::Kind::everyone  ? ""
                          : who.kind == Who::Kind::enemies ? "enemy "
                          : who.kind == Who::Kind::party   ? "friendly "
                          : who.kind != Who::Kind::allies  ? nullptr
                          : voice.self == "you"            ? "friendly "
                                                           : "other friendly ";
  for (auto test = tests.begin(); adjective != nullptr && test != tests.end(); ++test) {
    const Term& root = term(*test);
    if (root.op != Op::is || root.who.kind != tested) continue;
    const std::string noun = unit_noun(rules, rules.actor_sets[root.id]);
    if (noun.empty()) continue;
    tests.erase(test);
    return fill_in("each {}{}", {adjective, noun});
  }
  return one(who);
}

std::string Wording::target_filter(Tests& tests) {
  const std::string outer = std::exchange(voice.target, "it");
  const auto is_about_it = [&](Expr test) {
    const std::string words = condition(test);
    return term(test).op != Op::either && (words.starts_with("it ") || words.starts_with("its "));
  };
  std::string clause;
  if (std::all_of(tests.begin(), tests.end(), is_about_it))
    clause = relative_clause(all_of(std::exchange(tests, {})), false);
  voice.target = outer;
  return clause;
}

std::string Wording::recipient(Who who) {
  const bool is_new = who.kind == Who::Kind::target && !voice.new_target.empty() && !voice.is_aimed;
  return is_new ? std::exchange(voice.new_target, "") : one(who);
}

std::string Wording::many(Who who) {
  switch (who.kind) {
    case Who::Kind::enemies: return "enemies";
    case Who::Kind::allies: return "allies";
    case Who::Kind::party: return "party members";
    case Who::Kind::everyone: return "actors";
    case Who::Kind::selection: return selection(rules.code.selections[who.id], true);
    case Who::Kind::actor_set: break;
    case Who::Kind::self:
    case Who::Kind::target:
    case Who::Kind::source:
    case Who::Kind::subject: return one(who);
  }
  const ActorSet& actor_set = rules.actor_sets[who.id];
  if (const std::string noun = unit_noun(rules, actor_set); !noun.empty()) return noun + 's';
  return fill_in(names_groups(actor_set) ? "members of {}" : "{} actors", {actor_set.name});
}

bool Wording::is_single(Who who) const {
  if (who.kind != Who::Kind::selection) return who.is_one_actor();
  const Selection& part = rules.code.selections[who.id];
  return part.kind == Selection::Kind::newcomer ||
         (part.kind == Selection::Kind::owners && is_single(part.from));
}

std::string Wording::selection(const Selection& part, bool plural) {
  using Kind = Selection::Kind;
  if (is_spent()) return "…";
  if (part.kind == Kind::where) return filtered(part, plural);
  if (part.kind == Kind::newcomer) return voice.newcomer;
  const std::string from = one(part.from);
  if (part.kind == Kind::owners) {
    if (part.from.kind == Who::Kind::self && !voice.owner.empty()) return voice.owner;
    return is_single(part.from) ? possessive(from) + " owner" : "the owner of " + from;
  }
  std::string noun = from.substr(from.starts_with("each ") ? 5 : 0);
  if (part.kind == Kind::random)
    return noun.starts_with("other ") ? "another random" + noun.substr(5) : "a random " + noun;
  if (part.kind == Kind::chosen) {
    const std::string choice = fill_in(" of {} choice", {possessive(decider())});
    const std::size_t end = noun.starts_with("member of ") ? noun.size() : end_of_noun(noun);
    return any_one_of("each " + noun.insert(end, choice));
  }
  const AsMember member(voice);
  std::string by = number(part.by);
  if (by.starts_with("its ") || by.starts_with("the ")) by.erase(0, 4);
  return fill_in("the {} with the {} {}",
                 {noun, part.kind == Kind::lowest ? "lowest" : "highest", by});
}

std::string Wording::filtered(const Selection& part, bool plural) {
  Tests tests = tests_in(part.by);
  const std::size_t count = tests.size();
  std::string group = narrowed(part.from, tests, Who::Kind::self);
  if (plural) group = tests.size() < count ? group.substr(5) + 's' : many(part.from);
  const AsMember member(voice);
  return group + relative_clause(all_of(tests), plural);
}

std::string Wording::owned(Who who, Scope scope, std::string_view noun) {
  if (scope == Scope::game) return fill_in("the {}", {noun});
  if (is_single(who)) {
    return fill_in("{} {}{}", {possessive(one(who)), scope == Scope::side ? "side's " : "", noun});
  }
  const bool is_selected = who.kind == Who::Kind::selection &&
                           rules.code.selections[who.id].kind != Selection::Kind::where;
  return fill_in(is_selected ? "the {} of {}" : "the total {} of all {}", {noun, many(who)});
}

std::string Wording::pile_of(Who who, Pile pile) {
  const Scope scope = rules.scope(pile);
  if (is_single(who) || scope == Scope::game) return owned(who, scope, pile_name(rules, pile));
  return fill_in("the {} of {}", {pile_name(rules, pile), one(who)});
}

std::string Wording::value_of(Who who, Value value) {
  const Scope scope = rules.scope(value);
  std::string noun = value_name(rules, value);
  if (scope == Scope::game) return noun;
  const bool is_count = value == Value::extra_turns || value == Value::skips || is_read_only(value);
  return owned(who, scope, is_count ? "number of " + noun : noun);
}

std::string Wording::card_adjective(Tests& tests) const {
  for (auto test = tests.begin(); test != tests.end(); ++test) {
    const bool is_negated = term(*test).op == Op::equal && term(*test).right.is(0);
    const Term& root = term(is_negated ? term(*test).left : *test);
    if (root.op != Op::card_is || root.of_this) continue;
    tests.erase(test);
    return fill_in("{}{} ", {is_negated ? "non-" : "", id_as_words(rules.card_sets[root.id].name)});
  }
  return "";
}

std::string Wording::card_filter(const Tests& tests, bool plural) {
  const std::string outer = std::exchange(voice.card, "it");
  std::string clause = relative_clause(all_of(tests), plural);
  voice.card = outer;
  return clause;
}

}  // namespace attrition::engine

#include "text/wording.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "ruleset/arithmetic.hpp"
#include "ruleset/dungeon.hpp"
#include "ruleset/words.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// `is` counts the members of a group, but is worded as a test of each.
constexpr bool gives_truth(Op op) { return row_of(op).is(Trait::boolean) || op == Op::is; }

/// What follows "is" in a comparison.
const char* comparison_words(Op comparison) {
  switch (comparison) {
    case Op::unequal: return "not ";
    case Op::less: return "below ";
    case Op::at_most: return "at most ";
    case Op::greater: return "above ";
    case Op::at_least: return "at least ";
    default: return "";
  }
}

std::string is_or_not(std::string_view subject, bool negated, std::string_view what) {
  return fill_in("{} {}{} {}",
                 {subject, subject == "you" ? "are" : "is", negated ? " not" : "", what});
}

std::string has_or_not(std::string_view subject, bool any, std::string_view what) {
  return fill_in("{} {} {}{}", {subject, verb_for(subject, "have"), any ? "" : "no ", what});
}

std::string kind_as_words(const Ruleset& rules, Word kind) {
  switch (kind) {
    case Word::damage: return "plain damage";
    case Word::pierce: return "piercing";
    case Word::bleed: return "bleeding";
    default: return id_as_words(rules.word(kind));
  }
}

}  // namespace

Voice Voice::about(const std::string& actor, const std::string& target) {
  Voice voice;
  voice.self = voice.source = actor;
  if (!target.empty()) voice.target = target;
  return voice;
}

std::string possessive(std::string_view owner) {
  if (owner == "you") return "your";
  if (owner == "it") return "its";
  return fill_in(is_plural(owner) ? "{}'" : "{}'s", {owner});
}

std::string verb_for(std::string_view actor, std::string_view verb) {
  if (actor == "you") return std::string(verb);
  if (verb == "have") return "has";
  return fill_in(verb.ends_with('s') || verb.ends_with("sh") || verb == "go" ? "{}es" : "{}s",
                 {verb});
}

std::string actor_does(std::string_view actor, std::string_view verb, std::string_view rest) {
  if (actor == "you") return fill_in("{} {}", {verb, rest});
  return fill_in("{} {} {}", {actor, verb_for(actor, verb), rest});
}

std::string until_words(Until until, std::string_view holder) {
  switch (until) {
    case Until::never: break;
    case Until::turn_end: return " until the end of the turn";
    case Until::round_end: return " until the end of the round";
    case Until::turn_start: return fill_in(" until {} next turn", {possessive(holder)});
  }
  return "";
}

// Numbers.

bool Wording::is_own_keyword(Expr expr) const {
  // Where cards bear it too, `has` is compiled as the higher of the actor's and the card's.
  const Term& root = term(expr);
  const Term& asked =
      root.op == Op::max && term(root.right).op == Op::card_has ? term(root.left) : root;
  return asked.op == Op::has && asked.who.kind == Who::Kind::self &&
         std::cmp_equal(asked.id, voice.keyword);
}

std::string Wording::quantity(Expr amount, std::string_view noun) {
  if (is_figure(amount)) return fill_in("{} {}", {number(amount), noun});
  return fill_in("{} equal to {}", {noun, number(amount)});
}

bool Wording::is_figure(Expr expr) const {
  if (expr.is_constant() || is_own_keyword(expr)) return true;
  const Term& root = term(expr);
  return root.op == Op::local ||
         (root.op == Op::dice && root.left.is_constant() && root.right.is_constant());
}

int Wording::precedence(Expr expr) const {
  if (is_figure(expr)) return 3;
  const Op op = term(expr).op;
  // "× 1" is left out of the text.
  if (op == Op::multiply && term(expr).right.is(1)) return precedence(term(expr).left);
  if (op == Op::min || op == Op::max) return 0;
  const Precedence written = row_of(op).precedence;
  return written == Precedence::sum ? 1 : written == Precedence::product ? 2 : 3;
}

std::string Wording::operand(Expr expr, int at_least) {
  return fill_in(precedence(expr) < at_least ? "({})" : "{}", {number(expr)});
}

std::string Wording::number(Expr expr) {
  if (expr.is_constant()) return std::to_string(expr.constant);
  if (is_own_keyword(expr)) return voice.keyword_number;
  if (is_spent()) return "…";
  return gives_truth(term(expr).op) ? fill_in("(1 if {})", {condition(expr)}) : words_for(expr);
}

std::string Wording::words_for(Expr expr, bool negated) {
  const Term& root = term(expr);
  switch (root.op) {
    case Op::add: return infix(expr, "+");
    case Op::subtract: return root.left.is(0) ? "−" + operand(root.right, 3) : infix(expr, "−");
    case Op::multiply: return root.right.is(1) ? number(root.left) : infix(expr, "×");
    case Op::divide: return quotient(expr);
    case Op::modulo: return infix(expr, "mod");
    case Op::min:
    case Op::max:
      return fill_in("the {} of {} and {}", {root.op == Op::min ? "lower" : "higher",
                                             operand(root.left, 1), operand(root.right, 1)});
    case Op::equal:
    case Op::unequal:
    case Op::less:
    case Op::at_most:
    case Op::greater:
    case Op::at_least: return compare(root, negated);
    case Op::both:
    case Op::either: return connect(root, negated);
    case Op::dice:
      return fill_in("{}d{}", {operand(root.left, 4 - root.left.is_constant()),
                               operand(root.right, 4 - root.right.is_constant())});
    case Op::chance:
      return fill_in("a {}% chance {}", {operand(root.left, 4 - root.left.is_constant()),
                                         negated ? "fails" : "comes up"});
    case Op::hits:
      return fill_in("the number of {} dice that show {} or more",
                     {operand(root.left, 3), operand(root.right, 3)});
    case Op::round: return "the round";
    case Op::amount: return voice.amount;
    case Op::local: return local(root.id);
    case Op::kind_is:
      return is_or_not(voice.kind, negated, kind_as_words(rules, static_cast<Word>(root.id)));
    case Op::room_is:
      return is_or_not("the room", negated, id_as_words(rules.word(static_cast<Word>(root.id))));
    case Op::phase_is:
      return is_or_not("this", negated,
                       fill_in("the {} phase", {id_as_words(rules.phases[root.id])}));
    case Op::item: return list_item(root);
    case Op::length: return std::to_string(rules.code.lists[root.id].items.size());
    case Op::value:
      if (const auto value = static_cast<Value>(root.id); is_stat(value)) {
        return owned(root.who, Scope::actor, "base " + value_name(rules, value));
      }
      [[fallthrough]];
    case Op::stat: return value_of(root.who, static_cast<Value>(root.id));
    case Op::count: return "the number of " + many(root.who);
    case Op::is: {
      const std::string noun = unit_noun(rules, rules.actor_sets[root.id]);
      return is_or_not(one(root.who), negated,
                       noun.empty() ? rules.actor_sets[root.id].name : with_article(noun));
    }
    case Op::has: return owned(root.who, Scope::actor, rules.keywords[root.id].name);
    case Op::pile_size:
    case Op::pile_sum:
    case Op::pile_top: return pile_number(root);
    case Op::owned: return owned_number(root);
    case Op::card_is:
      return is_or_not(card(root.of_this), negated,
                       with_article(id_as_words(rules.card_sets[root.id].name) + " card"));
    case Op::card_has: return card_number(root, rules.keywords[root.id].name);
    case Op::card_value: return card_number(root, id_as_words(rules.card_values[root.id]));
    case Op::card_cost: return card_number(root, "cost");
    case Op::card_charges: return card_number(root, "number of charges");
  }
  return "";
}

std::string Wording::infix(Expr expr, std::string_view sign) {
  const int level = precedence(expr);
  return fill_in("{} {} {}",
                 {operand(term(expr).left, level), sign, operand(term(expr).right, level + 1)});
}

std::string Wording::quotient(Expr expr) {
  const Term& root = term(expr);
  if (root.right.is(100) && !root.left.is_constant()) {
    const Term& product = term(root.left);
    if (product.op == Op::multiply && product.right.is_constant()) {
      return fill_in("{}% of {}", {product.right.constant, operand(product.left, 3)});
    }
  }
  return infix(expr, "÷");
}

std::string Wording::local(std::uint32_t id) {
  auto found = std::find(locals_.begin(), locals_.end(), id);
  if (found == locals_.end()) found = locals_.insert(found, id);
  const auto index = found - locals_.begin();
  return index < 3 ? std::string(1, static_cast<char>('X' + index)) : fill_in("X{}", {index + 1});
}

std::string Wording::list_item(const Term& item) {
  const List& list = rules.code.lists[item.id];
  if (!list.items_by_actor.empty() || list.items.size() > 8) {
    const std::string whole = "the " + id_as_words(list.name);
    return list.items.size() == 1 ? whole
                                  : fill_in("entry {} of {}", {operand(item.left, 3), whole});
  }
  std::vector<std::string> items;
  for (const std::int32_t entry : list.items) items.push_back(std::to_string(entry));
  return fill_in("{} (by {})", {run_together(items, "/"), number(item.left)});
}

std::string Wording::card_number(const Term& number, std::string_view noun) const {
  return fill_in("{} {}", {possessive(card(number.of_this)), noun});
}

std::string Wording::counted_cards(const Term& count, std::string_view where) {
  Tests tests = tests_in(count.left);
  const std::string adjective = card_adjective(tests);
  return fill_in("{}cards {}{}", {adjective, where, card_filter(tests, true)});
}

std::string Wording::number_on_each_card(const Term& sum) {
  const std::string outer = std::exchange(voice.card, "it");
  const std::string each = number(sum.left);
  voice.card = outer;
  return each.substr(each.starts_with("its ") ? 4 : 0);
}

std::string Wording::pile_number(const Term& count) {
  const std::string pile = pile_of(count.who, count.pile);
  if (count.op == Op::pile_size) return "the number of cards in " + pile;
  if (count.op == Op::pile_sum && gives_truth(term(count.left).op))
    return "the number of " + counted_cards(count, "in " + pile);
  return fill_in(count.op == Op::pile_top ? "the {} of the top card of {}" : "the total {} in {}",
                 {number_on_each_card(count), pile});
}

std::string Wording::owned_number(const Term& count) {
  const std::string owner = many(count.who);
  const bool is_one = is_single(count.who) || owner.starts_with("the ") ||
                      owner.starts_with("a ") || owner.starts_with("an ");
  const std::string held = fill_in("{} {}", {owner, is_one ? verb_for(owner, "own") : "own"});
  if (count.left.is_constant()) return count.left.is(0) ? "0" : "the number of cards " + held;
  if (gives_truth(term(count.left).op)) return "the number of " + counted_cards(count, held);
  return fill_in("the total {} of the cards {}", {number_on_each_card(count), held});
}

// Conditions.

std::string Wording::condition(Expr expr, bool negated) {
  if (expr.is_constant()) return expr.is(0) == negated ? "true" : "false";
  if (is_spent()) return "…";
  if (gives_truth(term(expr).op)) return words_for(expr, negated);
  return compare({.op = Op::unequal, .left = expr}, negated);
}

Tests Wording::tests_in(Expr condition) const {
  Tests tests;
  for (; term(condition).op == Op::both; condition = term(condition).left)
    tests.insert(tests.begin(), term(condition).right);
  // A filter that is counted has been compared with 0.
  const Term& first = term(condition);
  if (first.op == Op::unequal && first.right.is(0) && term(first.left).op == Op::is)
    condition = first.left;
  if (!condition.is(1)) tests.insert(tests.begin(), condition);
  return tests;
}

std::string Wording::all_of(const Tests& tests) {
  std::vector<std::string> parts;
  for (const Expr test : tests) {
    const bool mixes = tests.size() > 1 && term(test).op == Op::either;
    parts.push_back(fill_in(mixes ? "({})" : "{}", {condition(test)}));
  }
  return run_together(parts, " and ");
}

std::string Wording::comparison(Op op, Expr bound) {
  return fill_in("is {}{}", {comparison_words(op), number(bound)});
}

std::string Wording::whether_any(const Term& count, bool any) {
  if (count.op == Op::pile_size) return is_or_not(pile_of(count.who, count.pile), any, "empty");
  if (count.op == Op::count) return fill_in("there are {}{}", {any ? "" : "no ", many(count.who)});
  if (count.op == Op::pile_sum && gives_truth(term(count.left).op)) {
    const std::string cards = counted_cards(count, "in " + pile_of(count.who, count.pile));
    return fill_in("there are {}{}", {any ? "" : "no ", cards});
  }
  if (count.op == Op::card_has)
    return has_or_not(card(count.of_this), any, rules.keywords[count.id].name);
  if (count.op == Op::has) {
    const std::string& name = rules.keywords[count.id].name;
    const std::string bearer = one(count.who);
    if (!bearer.starts_with("each ")) return has_or_not(bearer, any, name);
    return has_or_not(any ? any_one_of(bearer) : "no" + bearer.substr(4), true, name);
  }
  const auto value = static_cast<Value>(count.id);
  if (count.op != Op::value || !is_single(count.who)) return "";
  if (rules.dungeon && value == rules.dungeon->track(Gauge::fighting)) {
    return is_or_not("the party", !any, "in a fight");
  }
  const std::string owner = one(count.who);
  if (value == Value::bleeding) return is_or_not(owner, !any, "bleeding");
  const bool is_stock = is_track(value) ? rules.track(value).min.is(0) : value == Value::armor;
  if (!is_stock || rules.scope(value) != Scope::actor) return "";
  return has_or_not(owner, any, value_name(rules, value));
}

std::string Wording::compare(const Term& comparing, bool negated) {
  const Op op = negated ? negation_of(comparing.op) : comparing.op;
  const Expr bound = comparing.right;
  if (!comparing.left.is_constant() && bound.is_constant()) {
    const Term& left = term(comparing.left);
    const bool asks_any = op == Op::unequal || op == Op::greater;
    if (bound.is(0) && (asks_any || op == Op::equal)) {
      if (gives_truth(left.op)) return condition(comparing.left, !asks_any);
      if (std::string text = whether_any(left, asks_any); !text.empty()) return text;
    }
    if (left.op == Op::value && (op == Op::equal || op == Op::unequal)) {
      const auto label = exact_label_of(rules, static_cast<Value>(left.id), bound.constant);
      if (!label.empty()) return is_or_not(number(comparing.left), op == Op::unequal, label);
    }
  }
  return fill_in("{} {}", {number(comparing.left), comparison(op, bound)});
}

std::string Wording::connect(const Term& connective, bool negated) {
  const auto part = [&](Expr expr) {
    const Op other = connective.op == Op::both ? Op::either : Op::both;
    const bool mixes = !expr.is_constant() && term(expr).op == other;
    return fill_in(mixes ? "({})" : "{}", {condition(expr, negated)});
  };
  const bool all = (connective.op == Op::both) != negated;
  return fill_in("{} {} {}", {part(connective.left), all ? "and" : "or", part(connective.right)});
}

}  // namespace attrition::engine

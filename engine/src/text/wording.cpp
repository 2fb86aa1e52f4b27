#include "text/wording.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "document/english.hpp"
#include "ruleset/dungeon.hpp"
#include "ruleset/words.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// `is` counts the members of a group, but is worded as a test of each.
constexpr bool gives_truth(Op op) { return row_of(op).is(Trait::boolean) || op == Op::is; }

struct ComparisonWords {
  Op op;
  Op contrary;
  const char* link;
};

constexpr std::array<ComparisonWords, 6> comparison_words{{
    {Op::equal, Op::unequal, ""},
    {Op::unequal, Op::equal, "not "},
    {Op::less, Op::at_least, "below "},
    {Op::at_most, Op::greater, "at most "},
    {Op::greater, Op::at_most, "above "},
    {Op::at_least, Op::less, "at least "},
}};

const ComparisonWords& words_of(Op comparison) {
  return *std::find_if(comparison_words.begin(), comparison_words.end(),
                       [&](const ComparisonWords& words) { return words.op == comparison; });
}

std::string is_or_not(std::string_view subject, bool negated, std::string_view what) {
  return fill_in("{} {}{} {}",
                 {subject, subject == "you" ? "are" : "is", negated ? " not" : "", what});
}

bool names_groups(const Cast& cast) {
  return cast.side != no_side || is_plural(cast.name) ||
         cast.name.find(" and ") != std::string::npos;
}

std::string kind_as_words(const Ruleset& rules, Word kind) {
  switch (kind) {
    case Word::damage: return "plain damage";
    case Word::pierce: return "piercing";
    case Word::bleed: return "bleeding";
    default: return id_as_words(rules.word(kind));
  }
}

/// Turns a condition about "it" into a clause that can follow a noun.
std::string relative_clause(std::string condition) {
  if (!condition.starts_with("it ") && !condition.starts_with("its ")) return "where " + condition;
  condition.insert(0, " and ");
  for (const auto& [pronoun, relative] : {std::pair{"its ", "whose "}, {"it ", "that "}}) {
    for (const std::string link : {" and ", " or "}) {
      const std::string plain = link + pronoun;
      for (std::size_t at = 0; (at = condition.find(plain, at)) != std::string::npos;) {
        condition.replace(at, plain.size(), link + relative);
      }
    }
  }
  return condition.substr(5);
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

// Numbers.

bool Wording::is_figure(Expr expr) const {
  if (expr.is_constant()) return true;
  const Term& root = term(expr);
  return root.op == Op::local ||
         (root.op == Op::dice && root.left.is_constant() && root.right.is_constant());
}

int Wording::precedence(Expr expr) const {
  if (expr.is_constant()) return 3;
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
    case Op::item: return list_item(root);
    case Op::length: return std::to_string(rules.code.lists[root.id].items.size());
    case Op::value:
      if (const auto value = static_cast<Value>(root.id); is_stat(value)) {
        return owned(root.who, Scope::actor, "base " + value_name(rules, value));
      }
      [[fallthrough]];
    case Op::stat: return value_of(root.who, static_cast<Value>(root.id));
    case Op::count: return "the number of " + many(root.who);
    case Op::is: return is_or_not(one(root.who), negated, rules.casts[root.id].name);
    case Op::pile_size:
    case Op::pile_sum:
    case Op::pile_top: return pile_number(root);
    case Op::owned: return owned_number(root);
    case Op::card_is: return is_or_not(card(root.of_this), negated, rules.card_sets[root.id].name);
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

std::string Wording::pile_number(const Term& count) {
  const std::string pile = pile_of(count.who, count.pile);
  if (count.op == Op::pile_size) return "the number of cards in " + pile;
  const bool counts = !count.left.is_constant() && gives_truth(term(count.left).op);
  if (count.op == Op::pile_sum && counts) {
    return fill_in("the number of cards in {} for which {}", {pile, condition(count.left)});
  }
  const std::string outer = std::exchange(card_, "it");
  const std::string each = number(count.left);
  card_ = outer;
  const std::string_view noun = std::string_view(each).substr(each.starts_with("its ") ? 4 : 0);
  return fill_in(count.op == Op::pile_top ? "the {} of the top card of {}" : "the total {} in {}",
                 {noun, pile});
}

std::string Wording::owned_number(const Term& count) {
  const std::string owner = count.who.is_one_actor() ? one(count.who) : many(count.who);
  const bool is_one = count.who.is_one_actor()
                          ? owner != "you"
                          : owner.starts_with("the ") || owner.starts_with("a ");
  const std::string cards = fill_in("cards {} {}", {owner, is_one ? "owns" : "own"});
  if (count.left.is_constant()) return count.left.is(0) ? "0" : "the number of " + cards;
  if (gives_truth(term(count.left).op))
    return fill_in("the number of {} for which {}", {cards, condition(count.left)});
  const std::string outer = std::exchange(card_, "it");
  const std::string each = number(count.left);
  card_ = outer;
  return fill_in("the total {} of the {}", {each.substr(each.starts_with("its ") ? 4 : 0), cards});
}

// Conditions.

std::string Wording::condition(Expr expr, bool negated) {
  if (expr.is_constant()) return expr.is(0) == negated ? "true" : "false";
  if (is_spent()) return "…";
  if (gives_truth(term(expr).op)) return words_for(expr, negated);
  return compare({.op = Op::unequal, .who = {}, .left = expr, .right = {}}, negated);
}

std::string Wording::comparison(Op op, Expr bound) {
  return fill_in("is {}{}", {words_of(op).link, number(bound)});
}

std::string Wording::whether_any(const Term& count, bool any) {
  if (count.op == Op::pile_size) return is_or_not(pile_of(count.who, count.pile), any, "empty");
  if (count.op == Op::count) return fill_in("there are {}{}", {any ? "" : "no ", many(count.who)});
  const auto value = static_cast<Value>(count.id);
  if (count.op != Op::value || !count.who.is_one_actor()) return "";
  if (rules.dungeon && value == rules.dungeon->track(Gauge::fighting)) {
    return is_or_not("the party", !any, "in a fight");
  }
  const std::string owner = one(count.who);
  if (value == Value::bleeding) return is_or_not(owner, !any, "bleeding");
  const bool is_stock = is_track(value) ? rules.track(value).min.is(0) : value == Value::armor;
  if (!is_stock || rules.scope(value) != Scope::actor) return "";
  return fill_in("{} {} {}{}", {owner, owner == "you" ? "have" : "has", any ? "" : "no ",
                                value_name(rules, value)});
}

std::string Wording::compare(const Term& comparing, bool negated) {
  const Op op = negated ? words_of(comparing.op).contrary : comparing.op;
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

std::string Wording::card_filter(Expr where) {
  const std::string outer = std::exchange(card_, "it");
  std::string clause = relative_clause(condition(where));
  card_ = outer;
  return clause;
}

// Actors, and what they own.

std::string Wording::one(Who who) {
  switch (who.kind) {
    case Who::Kind::self: return voice.self;
    case Who::Kind::target: return voice.target;
    case Who::Kind::source: return voice.source;
    case Who::Kind::subject: return "that actor";
    case Who::Kind::enemies: return "each enemy";
    case Who::Kind::allies: return "each ally";
    case Who::Kind::party: return "each party member";
    case Who::Kind::everyone: return "each actor";
    case Who::Kind::selection: return selection(rules.code.selections[who.id], false);
    case Who::Kind::cast: break;
  }
  const Cast& cast = rules.casts[who.id];
  return fill_in(names_groups(cast) ? "each member of {}" : "each {}", {cast.name});
}

std::string Wording::recipient(Who who) {
  const bool is_new = who.kind == Who::Kind::target && !voice.new_target.empty();
  return is_new ? std::exchange(voice.new_target, "") : one(who);
}

std::string Wording::many(Who who) {
  switch (who.kind) {
    case Who::Kind::enemies: return "enemies";
    case Who::Kind::allies: return "allies";
    case Who::Kind::party: return "party members";
    case Who::Kind::everyone: return "actors";
    case Who::Kind::selection: return selection(rules.code.selections[who.id], true);
    case Who::Kind::cast: break;
    case Who::Kind::self:
    case Who::Kind::target:
    case Who::Kind::source:
    case Who::Kind::subject: return one(who);
  }
  const Cast& cast = rules.casts[who.id];
  return fill_in(names_groups(cast) ? "members of {}" : "{} actors", {cast.name});
}

std::string Wording::selection(const Selection& part, bool plural) {
  if (is_spent()) return "…";
  const bool filters = part.kind == Selection::Kind::where;
  const std::string from = plural && filters ? many(part.from) : one(part.from);
  const std::string_view noun = std::string_view(from).substr(from.starts_with("each ") ? 5 : 0);
  if (part.kind == Selection::Kind::random) return fill_in("a random {}", {noun});

  const std::string outer = std::exchange(voice.self, "it");
  std::string by = filters ? relative_clause(condition(part.by)) : number(part.by);
  voice.self = outer;
  if (filters) {
    if (plural && by.starts_with("that is ")) by.replace(5, 2, "are");
    return fill_in("{} {}", {from, by});
  }
  if (by.starts_with("its ") || by.starts_with("the ")) by.erase(0, 4);
  return fill_in("the {} with the {} {}",
                 {noun, part.kind == Selection::Kind::lowest ? "lowest" : "highest", by});
}

std::string Wording::owned(Who who, Scope scope, std::string_view noun) {
  if (scope == Scope::game) return fill_in("the {}", {noun});
  if (who.is_one_actor()) {
    return fill_in("{} {}{}", {possessive(one(who)), scope == Scope::side ? "side's " : "", noun});
  }
  const std::string group = many(who);
  const bool selected = group.starts_with("the ") || group.starts_with("a ");
  return fill_in(selected ? "the {} of {}" : "the total {} of all {}", {noun, group});
}

std::string Wording::pile_of(Who who, Pile pile) {
  const Scope scope = rules.scope(pile);
  if (who.is_one_actor() || scope == Scope::game) {
    return owned(who, scope, pile_name(rules, pile));
  }
  return fill_in("the {} of {}", {pile_name(rules, pile), one(who)});
}

std::string Wording::value_of(Who who, Value value) {
  const Scope scope = rules.scope(value);
  std::string noun = value_name(rules, value);
  if (scope == Scope::game) return noun;
  const bool is_count = value == Value::extra_turns || value == Value::skips || is_read_only(value);
  return owned(who, scope, is_count ? "number of " + noun : noun);
}

}  // namespace attrition::engine

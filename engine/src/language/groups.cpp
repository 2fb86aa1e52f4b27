#include <algorithm>

#include "document/utf8.hpp"
#include "language/parser.hpp"

// WHO: one actor, a group, or a selection from a group.

namespace attrition::engine {

Who Parser::who() {
  Who group = simple_who();
  while (accept("where")) group = select(Selection::Kind::where, group, filter(Surroundings::self));
  return group;
}

/// Whether a side, actor or tag has this name, and so hides the word. It never does inside a
/// shipped mechanic.
bool Parser::is_shadowed(const Token& word) const {
  return names_.groups.contains(word.text) &&
         (context_.mechanic == nullptr || !is_shipped_mechanic(context_.mechanic->id));
}

Who Parser::simple_who() {
  const Token& first = peek();
  const bool lowest = is_word(first, "lowest", names_.groups);
  const bool ranked = lowest || is_word(first, "highest", names_.groups);
  const bool random =
      first.is("random") && peek(1).is("of") && is_word(first, "random", names_.groups);
  const bool is_owner = first.is("owner") && !is_shadowed(first);
  if (is_owner || (first.is("chosen") && peek(1).is("of"))) {
    const Nested nested(*this);
    next();
    if (!is_owner) {
      next();
      return chosen_who(first);
    }
    const bool of_others = accept("of");
    if (!of_others) need(Surroundings::self, first);
    return select(Selection::Kind::owners, of_others ? simple_who() : Who{}, {});
  }
  if (!ranked && !random && !first.is("(")) {
    return named_who(first.kind == Token::Kind::key ? next() : expect_word("an actor or a group"));
  }
  const Nested nested(*this);
  next();
  if (first.is("(")) {
    const Who inner = who();
    expect(")");
    return inner;
  }
  if (random) need(Surroundings::luck, first);
  const Expr by = random ? Expr{} : filter(Surroundings::self);
  expect("of");
  using Kind = Selection::Kind;
  return select(random ? Kind::random : lowest ? Kind::lowest : Kind::highest, who(), by);
}

Who Parser::named_who(const Token& name) {
  if (is_word(name, "subject", names_.groups)) {
    need(Surroundings::subject, name);
    return {Who::Kind::subject};
  }
  if (name.is("unit") && !is_shadowed(name)) return newcomer(name);
  const std::optional<Who::Kind> word =
      name.kind == Token::Kind::word ? who_word(name.text) : std::nullopt;
  if (!word) return {Who::Kind::actor_set, actor_set(name)};
  if (*word == Who::Kind::target || *word == Who::Kind::source) {
    need(*word == Who::Kind::target ? Surroundings::target : Surroundings::source, name);
  } else if (*word != Who::Kind::everyone) {
    need(Surroundings::self, name);
  }
  if (!name.text.starts_with("random_")) return {*word};
  need(Surroundings::luck, name);
  return select(Selection::Kind::random, {*word}, {});
}

ActorSetId Parser::actor_set(const Token& name) {
  if (name.kind == Token::Kind::key) {
    if (context_.mechanic != nullptr && name.text == "who") return context_.mechanic->who;
    if (context_.mechanic != nullptr && name.text == "foes") return context_.mechanic->foes;
    error(name,
          in_quotes('$' + name.text) + " is not a group: inside a mechanic, $who and $foes are");
  } else if (names_.groups.contains(name.text)) {
    return names_.actor_set(name.text, node_.place);
  } else if (!fails_silently()) {
    error(name,
          nearest_to(name).among(names_.groups).among(who_words()).unknown("side, actor or tag"));
  }
  return nobody_at_all;
}

/// How many tokens of `WHO.` lie ahead, dot included; 0 if that is not what lies ahead.
std::size_t Parser::owner_length() const {
  const Token& first = peek();
  const bool named = first.kind == Token::Kind::word || first.kind == Token::Kind::key;
  const std::size_t dot = named ? 1 : first.closer != 0 ? first.closer - at_ + 1 : 0;
  return dot != 0 && peek(dot).is(".") ? dot + 1 : 0;
}

std::optional<Who> Parser::owner() {
  if (owner_length() == 0) return std::nullopt;
  const Who whose = simple_who();
  expect(".");
  return whose;
}

Who Parser::or_self(std::optional<Who> written, Scope scope, const Token& at) {
  if (!written && scope != Scope::game) need(Surroundings::self, at);
  return written.value_or(Who{});
}

/// An expression that is evaluated for each actor or card, and so `gains` a `self` or a `card`.
Expr Parser::filter(unsigned gains) {
  if (++filters_ > limits::filter_nesting) {
    fail(peek(),
         "filters are nested too deeply: the limit is " + std::to_string(limits::filter_nesting));
  }
  const unsigned outside = context_.has;
  context_.has |= gains;
  const bool over_cards = std::exchange(filters_cards_, (gains & Surroundings::card) != 0);
  const Expr by = stuck_ ? Expr{} : expression();
  filters_cards_ = over_cards;
  context_.has = outside;
  --filters_;
  return by;
}

int Parser::height(Who group) const {
  return group.kind == Who::Kind::selection ? selection_heights_[group.id - first_selection_] : 0;
}

Who Parser::select(Selection::Kind how, Who from, Expr by) {
  const int tall = 1 + std::max(height(from), height(by));
  if (tall > limits::expression_height + 1) {
    fail(peek(),
         "too many filters in a row: the limit is " + std::to_string(limits::expression_height));
  }
  selection_heights_.resize(code_.selections.size() - first_selection_);
  selection_heights_.push_back(tall);
  code_.selections.push_back({how, from, by});
  return {Who::Kind::selection, static_cast<std::uint32_t>(code_.selections.size() - 1)};
}

/// What stands between the brackets of `is(…)`.
Expr Parser::membership(std::optional<Who> of, const Token& at) {
  const std::string& named = peek().text;
  if (!of && has(Surroundings::card) && context_.mechanic == nullptr &&
      !names_.groups.contains(named) && names_.card_groups.contains(named) &&
      !names_.of_units.contains(named)) {
    return card_test(at);
  }
  // A unit and its card go by the same names.
  if (!of && filters_cards_ && names_.of_units.contains(named)) return card_test(at);
  const Who tested = or_self(of, Scope::actor, at);
  if (peek().is("unit") && !is_shadowed(peek())) {
    next();
    if (compiler_.rules.units == nobody_at_all) return {};
    return emit(Term{.op = Op::is, .id = compiler_.rules.units, .who = tested});
  }
  const Token& name =
      peek().kind == Token::Kind::key ? next() : expect_word("a side, actor or tag");
  // A mechanic may ask for a tag that this ruleset gives to nobody.
  const bool absent = context_.mechanic != nullptr && name.kind == Token::Kind::word &&
                      !names_.groups.contains(name.text);
  const bool known = name.kind == Token::Kind::key ||
                     (!absent && look_up(names_.groups, name, "side, actor or tag") >= 0);
  const ActorSetId id = known ? actor_set(name) : nobody_at_all;
  return known ? emit(Term{.op = Op::is, .id = id, .who = tested}) : Expr{};
}

}  // namespace attrition::engine

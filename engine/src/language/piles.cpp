#include "document/utf8.hpp"
#include "language/parser.hpp"

// Reading cards and piles.

namespace attrition::engine {

std::optional<Pile> Parser::pile_named(const Token& name) const {
  if (name.kind != Token::Kind::word) return std::nullopt;
  const std::optional<Pile> built_in = built_in_pile(name.text);
  const int own = number_of(names_.piles, name.text);
  return own < 0 || (built_in && context_.mechanic != nullptr) ? built_in : declared_pile(own);
}

PileRef Parser::pile_ref(bool may_be_top) {
  PileRef ref;
  if (may_be_top && peek().is("top") && peek(1).is("of")) {
    at_ += 2;
    ref.top = true;
  }
  if (at_owned())
    fail(peek(), R"("owned" is all of an actor's piles, and can only be counted or summed)");
  if (!at_pile_property()) {
    const std::optional<Who> whose = owner();
    ref.owned = whose.has_value();
    ref.owner = whose.value_or(Who{});
  }
  const Token& name = expect_word("a pile");
  const std::optional<Pile> pile = pile_named(name);
  if (!pile) {
    Nearest nearest = nearest_to(name);
    for (const std::string_view known : pile_names)
      nearest.among(built_in_pile(known) ? known : "");
    error(name, nearest.among(names_.piles).unknown("pile"));
    ref.owned = true;  // So that no missing `self` is reported as well.
  }
  ref.pile = pile.value_or(Pile::deck);
  return ref;
}

Term Parser::pile_term(Op op, const PileRef& pile, const Token& at) {
  Term term;
  term.op = op;
  term.pile = pile.pile;
  term.who = or_self(pile.owned ? std::optional(pile.owner) : std::nullopt,
                     compiler_.rules.scope(pile.pile), at);
  return term;
}

/// Whether `hand.power` lies ahead, rather than a value or pile of an actor named like a pile.
bool Parser::at_pile_property() const {
  if (!pile_named(peek()) || !peek(1).is(".")) return false;
  const bool also_actors = who_word(peek().text) || names_.groups.contains(peek().text);
  return !also_actors || names_.card_values.contains(peek(2).text) || peek(2).is("cost") ||
         peek(2).is("charges");
}

/// Any id of the ruleset that could stand there shadows it, a mechanic's own included.
bool Parser::is_owned_word(const Token& token) const {
  const std::string_view word = row_of(Op::owned).spelling;
  return token.is(word) && !is_local(word) && !names_.value(word) && !inert_track(word) &&
         !names_.params.contains(word) && !names_.list_params.contains(word) &&
         !names_.piles.contains(word) && !names_.groups.contains(word);
}

/// Whether `owned` or `WHO.owned` lies ahead, rather than a card value of that name.
bool Parser::at_owned() const {
  return is_owned_word(peek()) || (!at_pile_property() && is_owned_word(peek(owner_length())));
}

Term Parser::owned_term() {
  const std::optional<Who> whose = is_owned_word(peek()) ? std::nullopt : owner();
  return {.op = Op::owned, .who = or_self(whose, Scope::actor, next()), .left = {1}};
}

/// `card.power`, `this.power`, `hand.power` or `top of deck.power`, if that is what lies ahead.
std::optional<Expr> Parser::card_reading() {
  const Token& first = peek();
  const bool own_copy = is_word(first, "this", names_.groups);
  if ((own_copy || is_word(first, "card", names_.groups)) && peek(1).is(".")) {
    at_ += 2;
    if (own_copy) need(Surroundings::this_copy, first);
    return card_property(own_copy || means_this(first));
  }
  if (at_owned()) {
    Term term = owned_term();
    if (accept(".")) term.left = card_property(false);
    return emit(term);
  }
  const bool top = peek(1).is("of") && is_word(first, "top", names_.tracks) &&
                   is_word(first, "top", names_.params) && !is_local("top");
  const std::size_t owned = owner_length();
  if (!top && !at_pile_property() &&
      (owned == 0 || !pile_named(peek(owned)) || !peek(owned + 1).is("."))) {
    return std::nullopt;
  }
  Term term = pile_term(top ? Op::pile_top : Op::pile_sum, pile_ref(top), first);
  expect(".");
  term.left = card_property(false);
  return emit(term);
}

Expr Parser::card_property(bool of_this) {
  const Token& name = expect_word("one of a card's values");
  if (name.is("has") && accept("(")) {
    const Expr number = card_keyword_test(of_this);
    expect(")");
    return number;
  }
  Term term;
  term.of_this = of_this;
  if (const int value = number_of(names_.card_values, name.text); value >= 0) {
    term.op = Op::card_value;
    term.id = value;
  } else if (name.is("cost") || name.is("charges")) {
    term.op = name.is("cost") ? Op::card_cost : Op::card_charges;
  } else {
    // A mechanic may ask for a value that no card of this ruleset has.
    if (context_.mechanic == nullptr) {
      error(name, nearest_to(name)
                      .among(names_.card_values)
                      .among("cost")
                      .among("charges")
                      .unknown("card value"));
    }
    return {};
  }
  return emit(term);
}

/// In a card's rule on an event that has no card, `card` can only mean the card itself.
bool Parser::means_this(const Token& at) {
  if (!has(Surroundings::card) && has(Surroundings::this_copy)) return true;
  need(Surroundings::card, at);
  return false;
}

Expr Parser::card_test(const Token& at) {
  Term term;
  term.op = Op::card_is;
  term.of_this = means_this(at);
  const Token& name = expect_word("a card or a tag");
  if (context_.mechanic != nullptr && !names_.card_groups.contains(name.text)) return {};
  if (look_up(names_.card_groups, name, "card or tag") < 0) return {};
  term.id = names_.card_set(name.text, node_.place);
  return emit(term);
}

Expr Parser::count(const Token& /*at*/) {
  if (at_owned()) {
    Term term = owned_term();
    if (accept("where")) term.left = truth(filter(Surroundings::card));
    return emit(term);
  }
  const Token& first = peek();
  const bool actors =
      who_word(first.text) || (context_.mechanic == nullptr && names_.groups.contains(first.text));
  if (owner_length() == 0 && (actors || !pile_named(first))) {
    return emit(Term{.op = Op::count, .who = who()});
  }
  Term term = pile_term(Op::pile_size, pile_ref(false), first);
  if (accept("where")) {
    term.op = Op::pile_sum;
    term.left = truth(filter(Surroundings::card));
  }
  return emit(term);
}

}  // namespace attrition::engine

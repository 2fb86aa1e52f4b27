#include "document/utf8.hpp"
#include "language/parser.hpp"

namespace attrition::engine {

// The statements that move, create, shuffle and change cards.

bool Parser::needs_recipient(const PileRef& pile) const {
  return !pile.owned && compiler_.rules.scope(pile.pile) != Scope::game;
}

/// `card.cost -= 1`.
void Parser::change_card() {
  const Token& first = peek();
  const Token& name = peek(2);
  const Expr number = card_reading().value_or(Expr{});
  Statement made;
  made.verb = Verb::change_card;
  made.id = number.term;
  made.sign = peek().is("=") ? Verb::set : peek().is("+=") ? Verb::add : Verb::subtract;
  if (!accept(row_of(made.sign).spelling)) fail_expecting(R"("=", "+=" or "-=")");
  made.amount = expression();
  until(made);
  check_modifier(made.verb, first);
  if (number.is_constant()) return;
  const Op op = code_.terms[number.term].op;
  if (op == Op::card_has) error(name, "a card's keywords cannot change");
  if (op == Op::card_charges && made.until != Until::never)
    error(name, R"(charges cannot change "until")");
  emit(made);
}

/// All of a `move` up to its filter or its "to".
void Parser::move_source(Statement& made, Move& plan) {
  made.amount = {1};
  if (peek().is("this") && at_to(1)) {
    need(Surroundings::this_copy, next());
    // By the time that a delay runs, its card may be anywhere.
    plan.pick = has(Surroundings::delayed) ? Move::Pick::that_card : Move::Pick::this_copy;
    plan.of_this = true;
  } else if (peek().is("card") && at_to(1)) {
    need(Surroundings::card, next());
    plan.pick = Move::Pick::that_card;
    plan.from = {.pile = card_pile_.pile, .owned = card_pile_.owned};
  } else if (peek().is("top") && peek(1).is("of")) {
    at_ += 2;
    plan.from = pile_ref(false);
  } else {
    const bool up_to = peek().is("up") && at_to(1);
    if (up_to) at_ += 2;
    made.amount = accept("all") ? unlimited : expression();
    if (up_to) {
      expect("chosen");
      plan.pick = Move::Pick::up_to;
    } else if (accept("chosen")) {
      plan.pick = Move::Pick::chosen;
    } else if (accept("random")) {
      plan.pick = Move::Pick::random;
    }
    if (plan.asks() && accept("by")) plan.chooser = who();
    expect("from");
    const bool names_a_pile =
        peek(1).is("of") || peek(1).is(".") || peek(1).is("where") || at_to(1);
    if (peek().is("top") && !names_a_pile) {
      next();
      plan.top = expression();
      expect("of");
    }
    plan.from = pile_ref(plan.pick == Move::Pick::front);
    plan.from.top = false;  // That is where it takes from anyway.
  }
}

void Parser::move(Statement& made, const Token& verb) {
  Move plan;
  move_source(made, plan);

  const bool asks = plan.asks();
  if (asks && context_.modifier)
    error(verb, "a modifier runs at once, so it cannot ask for a choice");
  bool filter_reads_recipient = false;
  const auto accept_filter = [&] {
    if (plan.is_of_one_copy() || !accept("where")) return false;
    const Surroundings outside = context_;
    if (asks)
      context_ = {"the filter of a choice", outside.has & ~Surroundings::luck, outside.mechanic};
    needed_ &= ~Surroundings::self;
    plan.where = filter(Surroundings::card | Surroundings::self);
    filter_reads_recipient = (needed_ & Surroundings::self) != 0;
    context_ = outside;
    return true;
  };
  const bool is_filtered = accept_filter();
  if (!at_to()) fail_expecting("\"to\"");
  next();
  plan.to = pile_ref(true);
  if (!is_filtered) accept_filter();
  const bool asks_recipient =
      asks && !plan.chooser && compiler_.rules.scope(plan.from.pile) != Scope::actor;
  made.who = recipient(Who::Kind::self, verb,
                       asks_recipient || filter_reads_recipient ||
                           (plan.pick != Move::Pick::that_card && needs_recipient(plan.from)) ||
                           needs_recipient(plan.to));
  made.id = static_cast<std::uint32_t>(code_.moves.size());
  code_.moves.push_back(plan);
  context_.has |= Surroundings::card;
  card_pile_ = plan.to;
  emit(made);
}

void Parser::create(Statement& made, const Token& verb) {
  if (peek().kind == Token::Kind::word && peek(1).is("in")) {
    fail(peek(), "create needs a count, as in " + in_quotes("create 1 " + peek().text));
  }
  made.amount = expression();
  if ((peek().is("copy") || peek().is("copies")) && peek(1).is("of")) {
    at_ += 2;
    made.verb = Verb::copy;
    const Token& model = next();
    if (model.is("this")) need(Surroundings::this_copy, model);
    if (!model.is("this") && !model.is("card"))
      return fail(model, R"(a copy is of "card" or of "this")");
    made.id = model.is("this") || means_this(model) ? 1 : 0;
  } else {
    made.id = std::max(look_up(names_.cards, expect_word("a card"), "card"), 0);
  }
  expect("in");
  made.pile = pile_ref(true);
  made.who = recipient(Who::Kind::self, verb, needs_recipient(made.pile));
  emit(made);
}

void Parser::shuffle(Statement& made, const Token& verb) {
  const bool names_pile =
      !at_statement_end() && (!at_to() || (pile_named(peek()) && at_statement_end(1)));
  if (names_pile) made.pile = pile_ref(false);
  made.who = recipient(Who::Kind::self, verb, needs_recipient(made.pile));
  emit(made);
}

}  // namespace attrition::engine

#include <utility>

#include "language/parser.hpp"

// Sequences of statements, and the statements that hold blocks. code.hpp shows their layout.

namespace attrition::engine {

Effect Parser::effect(ActorId unit) {
  const auto begin = static_cast<std::uint32_t>(code_.statements.size());
  if (unit != no_id) {
    Statement arrival;
    arrival.verb = Verb::arrive;
    arrival.id = unit;
    keep_newcomer(arrival, peek());
    emit(arrival);
  }
  sequence(&Parser::whole_statement);
  while (peek().is("}")) {
    error(next(), R"(this "}" closes nothing)");
    sequence(&Parser::whole_statement);
  }
  return {begin, static_cast<std::uint32_t>(code_.statements.size())};
}

/// A statement, which then gives back any locals that it has borrowed.
void Parser::whole_statement() {
  const std::size_t borrowed = loops_;
  statement();
  loops_ = borrowed;
}

/// Returns the first of two locals, which are reserved until the end of the statement.
std::uint32_t Parser::borrow_locals(const Token& at) {
  std::vector<std::uint32_t>& shared = root_->loop_locals_;
  if (loops_ == shared.size()) shared.push_back(new_locals(2, at));
  return shared[loops_++];
}

void Parser::sequence(void (Parser::*item)()) {
  for (;;) {
    while (accept(";")) continue;
    if (at_statement_end()) return;
    const std::size_t first = at_;
    (this->*item)();
    if (!stuck_ && !at_statement_end() && !tokens_[at_ - 1].is("}")) {
      fail_expecting(R"(";" or a new line)");
    }
    if (stuck_) recover(first);
  }
}

/// Skips the rest of the statement that began at token `first`, with any blocks that it has.
void Parser::recover(std::size_t first) {
  // At the end of the text it stays stuck, so the blocks around it do not complain as well.
  if (tokens_[at_].kind == Token::Kind::end) return;
  const std::size_t failed_at = at_;
  stuck_ = false;
  int open = 0;
  for (at_ = first; peek().kind != Token::Kind::end; ++at_) {
    const bool continues = peek().is(";") && (peek(1).is("else") || peek(1).is("{"));
    if (open == 0 && at_ >= failed_at && at_statement_end() && !continues) return;
    open += peek().is("{") ? 1 : peek().is("}") ? -1 : 0;
  }

  stuck_ = open > 0;
}

bool Parser::accept_past_break(std::string_view spelling) {
  if (peek().is(";") && peek(1).is(spelling)) next();
  return accept(spelling);
}

void Parser::block(void (Parser::*item)()) {
  const Nested nested(*this);
  if (!accept_past_break("{")) return fail_expecting("\"{\"");
  const Token& opener = tokens_[at_ - 1];
  sequence(item);
  if (!accept("}")) fail(opener, R"(this "{" is never closed)");
}

/// Returns those that enclose them.
Parser::Alternatives Parser::begin_alternatives() {
  return std::exchange(alternatives_, {.was_aimed = has(Surroundings::aimed)});
}

/// `is_sure`: with this one on offer, some alternative is bound to run.
void Parser::end_alternative(bool is_sure) {
  alternatives_.one_runs |= is_sure;
  alternatives_.all_aim &= has(Surroundings::aimed);
  if (!alternatives_.was_aimed) context_.has &= ~Surroundings::aimed;
}

void Parser::end_alternatives(Alternatives outer) {
  const Alternatives ended = std::exchange(alternatives_, outer);
  if (ended.all_aim && ended.one_runs) context_.has |= Surroundings::aimed;
}

void Parser::skip_to_here(std::uint32_t from) {
  code_.statements[from].skip = static_cast<std::uint32_t>(code_.statements.size());
}

std::uint32_t Parser::emit_jump(Verb verb) {
  Statement jump;
  jump.verb = verb;
  return emit(jump);
}

void Parser::branch(Statement& made, const Token& verb) {
  std::vector<std::uint32_t> jumps;
  const Alternatives outer = begin_alternatives();
  for (;;) {
    made.amount = expression();
    const std::uint32_t test = emit(made);
    block();
    end_alternative();
    const bool otherwise = accept_past_break("else");
    if (otherwise) jumps.push_back(emit_jump(Verb::jump));
    skip_to_here(test);
    if (jumps.size() > limits::expression_height) {
      fail(verb, R"(too many "else if" in a row: the limit is )" +
                     std::to_string(limits::expression_height));
    }
    if (otherwise && accept("if")) continue;
    if (otherwise) block();
    break;
  }
  end_alternative();
  end_alternatives(outer);
  for (const std::uint32_t jump : jumps) skip_to_here(jump);
}

void Parser::loop(Statement& made, const Token& verb) {
  bool is_sure = false;
  if (made.verb == Verb::repeat) {
    made.amount = expression();
    is_sure = made.amount.is_constant() && made.amount.constant > 0;
  } else if (peek().is("card") && peek(1).is("in")) {
    card_loop(made);
  } else {
    // `each unit { … }` is the way to act as that one actor.
    is_sure = (peek().is("unit") || peek().is("owner") || peek().is("source")) && peek(1).is("{");
    made.who = who();
  }
  made.id = borrow_locals(verb);
  const std::uint32_t opener = emit(made);
  const bool over_cards = made.verb == Verb::each_card;
  const unsigned gains = made.verb == Verb::repeat ? 0
                         : over_cards              ? Surroundings::card
                                                   : Surroundings::self;
  const unsigned lacked = gains & ~context_.has;
  const PileRef outer_pile = card_pile_;
  context_.has |= gains;
  if (over_cards) card_pile_ = made.pile;
  const Alternatives outer = begin_alternatives();
  block();
  end_alternative(is_sure);
  end_alternatives(outer);
  context_.has &= ~lacked;
  if (over_cards) card_pile_ = outer_pile;

  Statement& closer = code_.statements[emit_jump(made.verb == Verb::repeat ? Verb::again
                                                 : over_cards              ? Verb::next_card
                                                                           : Verb::next)];
  closer.id = made.id;
  closer.skip = opener;
  skip_to_here(opener);
}

/// What follows the `each` of `each card in PILE where N`.
void Parser::card_loop(Statement& made) {
  const Token& word = next();
  next();
  made.verb = Verb::each_card;
  if (at_owned()) {
    const Who whose = owned_term().who;
    made.pile = {.owned = whose.kind != Who::Kind::self, .is_all_owned = true, .owner = whose};
  } else {
    made.pile = pile_ref(false);
    if (needs_recipient(made.pile)) need(Surroundings::self, word);
  }
  made.amount = accept("where") ? filter(Surroundings::card) : always;
}

void Parser::pick(Statement& made, const Token& verb) {
  const std::size_t outer_exits = exits_.size();
  const std::uint32_t opener = emit(made);
  const Alternatives outer = begin_alternatives();
  block(&Parser::option);
  end_alternatives(outer);
  if (exits_.size() == outer_exits)
    error(verb, R"(a pick needs branches, as in "pick { 3: heal 1; 1: draw 1 }")");
  close_options(opener, outer_exits);
}

/// Ends a `pick` or a `choose`: the jump after each of its options leads here.
void Parser::close_options(std::uint32_t opener, std::size_t outer_exits) {
  for (; exits_.size() > outer_exits; exits_.pop_back()) skip_to_here(exits_.back());
  skip_to_here(opener);
}

void Parser::option() {
  const Surroundings outside = context_;
  context_ = {"a weight", outside.has & ~Surroundings::luck, outside.mechanic};
  const Expr weight = expression();
  context_ = outside;
  const std::uint32_t opener = emit_jump(Verb::option);
  code_.statements[opener].amount = weight;
  option_body(opener);
}

void Parser::option_body(std::uint32_t opener) {
  expect(":");
  if (peek().is("{")) {
    block();
  } else if (!stuck_) {
    whole_statement();
  }
  const Expr offered = code_.statements[opener].amount;
  end_alternative(offered.is_constant() && offered.constant > 0);
  exits_.push_back(emit_jump(Verb::jump));
  skip_to_here(opener);
}

}  // namespace attrition::engine

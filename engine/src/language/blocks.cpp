#include "language/parser.hpp"

// Sequences of statements, and the statements that hold blocks. code.hpp shows their layout.

namespace attrition::engine {

Effect Parser::effect() {
  const auto begin = static_cast<std::uint32_t>(code_.statements.size());
  sequence(&Parser::statement);
  while (peek().is("}")) {
    error(next(), R"(this "}" closes nothing)");
    sequence(&Parser::statement);
  }
  return {begin, static_cast<std::uint32_t>(code_.statements.size())};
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
  for (;;) {
    made.amount = expression();
    const std::uint32_t test = emit(made);
    block();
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
  for (const std::uint32_t jump : jumps) skip_to_here(jump);
}

void Parser::loop(Statement& made, const Token& verb) {
  const bool each = made.verb == Verb::each;
  if (each) {
    made.who = who();
  } else {
    made.amount = expression();
  }
  std::vector<std::uint32_t>& shared = root_->loop_locals_;
  if (loops_ == shared.size()) shared.push_back(new_locals(2, verb));
  made.id = shared[loops_++];
  const std::uint32_t opener = emit(made);
  const bool had_self = has(Surroundings::self);
  if (each) context_.has |= Surroundings::self;
  block();
  if (!had_self) context_.has &= ~Surroundings::self;
  --loops_;
  Statement& closer = code_.statements[emit_jump(each ? Verb::next : Verb::again)];
  closer.id = made.id;
  closer.skip = opener;
  skip_to_here(opener);
}

void Parser::pick(Statement& made, const Token& verb) {
  const std::size_t outer_exits = exits_.size();
  const std::uint32_t opener = emit(made);
  block(&Parser::option);
  if (exits_.size() == outer_exits)
    error(verb, R"(a pick needs branches, as in "pick { 3: heal 1; 1: draw 1 }")");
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
  expect(":");
  if (peek().is("{")) {
    block();
  } else if (!stuck_) {
    statement();
  }
  exits_.push_back(emit_jump(Verb::jump));
  skip_to_here(opener);
}

}  // namespace attrition::engine

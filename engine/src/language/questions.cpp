#include "document/utf8.hpp"
#include "language/parser.hpp"

namespace attrition::engine {

// The statements that ask a player a question.

void Parser::need_to_ask(const Token& at) {
  if (context_.modifier) return error(at, "a modifier runs at once, so it cannot ask for a choice");
  if (!is_effect_ || filters_ > 0 || !has(Surroundings::luck)) {
    return error(at, in_quotes(at.text) + " asks for a choice, which " +
                         (filters_ > 0 ? "a filter" : context_.what) + " cannot do");
  }
  need(Surroundings::self, at);
}

Who Parser::kept_who(Selection::Kind how, Who from, std::uint32_t local) {
  return select(how, from, emit(Term{.op = Op::local, .id = local}));
}

/// `chosen of WHO`. The question is a statement of its own, before the one that it is written in.
Who Parser::chosen_who(const Token& word) {
  need_to_ask(word);
  Statement question;
  question.verb = Verb::choose_actor;
  question.who = who();
  if (!is_effect_) return question.who;
  question.id = borrow_locals(word);
  emit(question);
  return kept_who(Selection::Kind::chosen, question.who, question.id);
}

void Parser::choose(Statement& made, const Token& verb) {
  need_to_ask(verb);
  const std::size_t outer_exits = exits_.size();
  const std::uint32_t opener = emit(made);
  const Alternatives outer = begin_alternatives();
  block(&Parser::named_option);
  end_alternatives(outer);
  const std::size_t count = exits_.size() - outer_exits;
  if (count == 0)
    error(verb, R"(a choose needs branches, as in "choose { mend: heal 1; study: draw 1 }")");
  if (count > limits::options)
    error(verb, "too many branches: the limit is " + std::to_string(limits::options));
  close_options(opener, outer_exits);

  NameIndex seen;
  for (std::uint32_t at = opener + 1; !has_failed_ && at < code_.statements.size();
       at = code_.statements[at].skip) {
    const std::string& name = compiler_.rules.word(code_.statements[at].word);
    if (!seen.emplace(name, 0).second) error(verb, "two branches are called " + in_quotes(name));
  }
}

void Parser::named_option() {
  Statement option;
  option.verb = Verb::option;
  option.word = names_.word(expect_word("a name for the branch").text, node_.place);
  option.amount = always;
  if (accept("if")) {
    const Surroundings outside = context_;
    context_.what = "the condition of a branch";
    context_.has &= ~Surroundings::luck;
    option.amount = expression();
    context_ = outside;
  }
  option_body(emit(option));
}

void Parser::may(Statement& made, const Token& verb) {
  need_to_ask(verb);
  const std::uint32_t question = emit(made);
  const Alternatives outer = begin_alternatives();
  block();
  end_alternative();
  const bool otherwise = accept_past_break("else");
  const std::uint32_t jump = otherwise ? emit_jump(Verb::jump) : 0;
  skip_to_here(question);
  if (otherwise && (peek().is("if") || peek().is("may"))) {
    const Nested nested(*this);
    whole_statement();
  } else if (otherwise) {
    block();
  }
  if (otherwise) skip_to_here(jump);
  end_alternative();
  end_alternatives(outer);
}

}  // namespace attrition::engine

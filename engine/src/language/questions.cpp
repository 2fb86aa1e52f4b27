#include "language/parser.hpp"

namespace attrition::engine {

// Statements that ask a question, and those that run or stop another effect.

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
  block(&Parser::named_option);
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
  block();
  const bool otherwise = accept_past_break("else");
  const std::uint32_t jump = otherwise ? emit_jump(Verb::jump) : 0;
  skip_to_here(question);
  if (!otherwise) return;
  if (peek().is("if") || peek().is("may")) {
    const Nested nested(*this);
    whole_statement();
  } else {
    block();
  }
  skip_to_here(jump);
}

void Parser::aim(Statement& made, const Token& /*verb*/) {
  made.who = who();
  context_.has |= Surroundings::target | Surroundings::aimed;
  emit(made);
}

void Parser::resolve(Statement& made, const Token& verb) {
  need(Surroundings::self, verb);
  if (!peek().is("card")) return fail_expecting(R"("card")");
  need(Surroundings::card, next());
  if (accept("on")) made.by = who();
  emit(made);
}

void Parser::cancel(Statement& made, const Token& verb) {
  if (context_.modifier == Trigger::taking) {
    made.verb = Verb::set_amount;
  } else if (!has(Surroundings::answer)) {
    error(
        verb,
        R"(there is nothing to cancel: that takes a card with "react", or a rule on playing or taking)");
  }
  emit(made);
}

/// `at EVENT { … }`.
void Parser::delay(Statement& made, const Token& verb) {
  const Token& event = expect_word("an event");
  const auto known = std::find(trigger_names.begin(), trigger_names.end(), event.text);
  if (known == trigger_names.end())
    return fail(event, nearest_to(event).among(trigger_names).unknown("event"));
  const auto on = static_cast<Trigger>(known - trigger_names.begin());
  if (on == Trigger::game_start) error(event, "the game has started before any effect runs");
  if (!is_game_event(on)) need(Surroundings::self, verb);

  const unsigned given = given_by(on);
  made.id = static_cast<std::uint32_t>(code_.delays.size());
  code_.delays.push_back(
      {.on = on,
       .event_has_target = (given & Surroundings::target) != 0,
       .event_has_card = (given & Surroundings::card) != 0,
       .event_has_amount = (given & Surroundings::amount) != 0,
       .event_has_kind = (given & (Surroundings::kind | Surroundings::mode)) != 0});
  const std::uint32_t opener = emit(made);
  made.verb = Verb::recall;
  emit(made);

  const Surroundings outside = context_;
  context_.what = event_with_article(on) + " block";
  context_.has &= ~(Surroundings::answer | Surroundings::hit);
  context_.has |= given | ((given & Surroundings::target) != 0 ? Surroundings::aimed : 0);
  if (on == Trigger::paying) context_.has &= ~Surroundings::luck;
  context_.modifier = is_modifier(on) ? std::optional(on) : std::nullopt;
  block();
  context_ = outside;

  skip_to_here(opener);
  skip_to_here(opener + 1);
  code_.delays[made.id].effect = {opener + 1, code_.statements[opener].skip};
}

}  // namespace attrition::engine

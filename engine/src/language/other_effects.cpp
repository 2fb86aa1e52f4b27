// The statements that run, stop, retarget or put off an effect.

#include "language/parser.hpp"

namespace attrition::engine {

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
  context_.has |= Surroundings::delayed;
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

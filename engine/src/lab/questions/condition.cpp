#include "lab/questions/condition.hpp"

#include "document/english.hpp"
#include "lab/report/outcomes.hpp"
#include "machine/evaluator.hpp"
#include "rules/endings.hpp"

namespace attrition::engine {
namespace {

enum Probe : std::uint8_t { at_end_probe, ever_probe };

bool probe_holds(const Game& game, Probe probe) {
  return game.rules.probes.empty() || read(game, game.rules.probes[probe], nobody) != 0;
}

bool ends_as_asked(const Game& game, const Condition& condition) {
  if (condition.winner && *condition.winner != game.result.winner) return false;
  if (!condition.cause.empty()) {
    if (condition.cause != game.rules.word(game.result.cause)) return false;
  } else if (condition.has_rounds() && is_unfinished(game.result)) {
    return false;
  }
  return game.round >= condition.first_round && game.round <= condition.last_round &&
         probe_holds(game, at_end_probe);
}

}  // namespace

std::vector<std::string> Condition::probes() const {
  if (at_end.empty() && ever.empty()) return {};
  return {at_end.empty() ? "true" : at_end, ever.empty() ? "true" : ever};
}

std::string Condition::ending_text(const Ruleset& rules) const {
  std::string words;
  if (winner) {
    words += *winner == no_side ? " with no winner" : " in a win for " + rules.sides[*winner].name;
  }
  if (!cause.empty()) words += " with the cause " + cause;
  if (last_round < limits::result) {
    words += first_round > 0 ? " in " + rounds_text(first_round, last_round)
                             : fill_in(" by round {}", {last_round});
  } else if (first_round > 0) {
    words += fill_in(" in round {} or later", {first_round});
  }
  if (!at_end.empty()) words += " while " + at_end;
  if (!ever.empty()) words += " after reaching " + ever;
  return words;
}

Matcher::Matcher(const Condition& condition) : condition_(condition) {
  if (!condition.ever.empty()) {
    hears = only_type(Event::Type::turn) | only_type(Event::Type::bonus_turn);
  }
}

void Matcher::hear(const Game& game, const Event& /*event*/) {
  if (!held_since_ && probe_holds(game, ever_probe)) held_since_ = game.round;
}

void Matcher::finish(const Game& game, std::uint64_t /*number*/) {
  hear(game, {});
  match = ends_as_asked(game, condition_) ? held_since_ : std::nullopt;
  held_since_.reset();
}

}  // namespace attrition::engine

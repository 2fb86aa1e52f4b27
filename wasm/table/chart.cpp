// What the charts' module adds to the table's: `simulate`, with the bots that need no training.

#include "api/questions.hpp"
#include "document/algorithms.hpp"
#include "lab/questions/simulate.hpp"
#include "learning/coach.hpp"
#include "study_bindings.hpp"

namespace attrition::engine {

// These stand in for learning/coach.cpp.
Sides trained_seats(const Ruleset& /*rules*/, const std::vector<std::string>& /*bots*/) {
  return 0;
}
std::unique_ptr<Bot> LearningCoach::make(const BotName& /*name*/) const { __builtin_trap(); }

namespace bindings {
namespace {

Node begin_study(Request request) {
  const Setup setup = read_setup(rules_in(request), request["options"]);
  // Stopping now spares the page starting workers that would stop in their turn.
  const auto learns = [&](const std::string& bot) { return is_trained(bot, setup.ruleset->rules); };
  if (any_of(setup.bots, learns)) __builtin_trap();
  return keep(std::make_shared<OpenStudy>(std::make_unique<ReportStudy>(setup, false)));
}

/// It never pauses within a game, which takes an exception.
Node play_and_add_batch(Request request) {
  study_in(request).add(batch_in(request), runner_in(request).play(batch_in(request)));
  return {};
}

[[gnu::constructor]] void offer_simulating() {
  offer({{"begin_study", begin_study},
         {"play_batch", play_batch},
         {"play_and_add_batch", play_and_add_batch}});
}

}  // namespace
}  // namespace bindings
}  // namespace attrition::engine

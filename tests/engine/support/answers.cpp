#include "support/answers.hpp"

#include "api/questions.hpp"
#include "bots/bot.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "lab/questions/questions.hpp"
#include "rules/legal.hpp"
#include "sheets/printout.hpp"
#include "support/checks.hpp"
#include "text/actions.hpp"

namespace attrition::test {
namespace {

using namespace engine;

void check_bot(const std::shared_ptr<const LoadedRuleset>& ruleset, const std::string& name) {
  constexpr std::size_t most_choices = 12;
  if (is_trained(name, ruleset->rules)) return;
  const std::unique_ptr<Bot> bot = make_bot(name, ruleset->rules);
  Session session(ruleset, 1);
  while (!session.game().over() && session.step() < most_choices) {
    const Action action = suggest(session.game(), *bot, session.step());
    require(!objection(session.game(), action), name + " chooses a legal action");
    session.apply(action_text(session.game(), action));
  }
}

void check_designer_tests(const LoadedRuleset& ruleset) {
  const Node answer = run_designer_tests(ruleset);
  require(answer["passed"].integer() + answer["failed"].integer() ==
              std::ssize(ruleset.resolved["tests"].items()),
          "each of a designer's tests passes or fails");
}

}  // namespace

std::string fault_in_answers(const std::shared_ptr<const LoadedRuleset>& ruleset,
                             const std::vector<std::string>& measures) {
  const Node options = Node::table(
      {{"games", 1}, {"bots", string_list({"random"})}, {"measures", string_list(measures)}});
  const std::unique_ptr<Study> report = make_study(ruleset, "simulate", options);
  try {
    require(read_json(write_json(report->finish()))["measures"].items().size() == measures.size(),
            "a report has each of its measures");
    check_bot(ruleset, "greedy");
    for (const Strategy& strategy : ruleset->rules.strategies) check_bot(ruleset, strategy.id);
    check_designer_tests(*ruleset);
    require(!sheet::printout_of(*ruleset)["rules"].items().empty(), "it has a rules sheet");
  } catch (const std::exception& fault) {
    return fault.what();
  }
  return "";
}

}  // namespace attrition::test

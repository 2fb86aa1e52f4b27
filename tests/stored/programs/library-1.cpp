// A program written for the first release's C++ interface, all of which it uses. Never edit it.

#include <attrition/attrition.hpp>
#include <cstdlib>
#include <iostream>
#include <utility>

namespace {

constexpr const char* duel = R"(
sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"] }]
actors = { ada.cards = { jab = 9 }, bo.cards = { jab = 9 } }
cards.jab.effect = "damage 2"
variants.frail.actors.bo.hp = 4
)";

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "It no longer holds that " << what << ".\n";
  std::exit(EXIT_FAILURE);
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

template <class Attempt>
attrition::Error refusal(Attempt attempt) {
  try {
    attempt();
  } catch (const attrition::Error& error) {
    return error;
  }
  return {"none", "it was not refused"};
}

void play(const attrition::Ruleset& rules) {
  attrition::Game game = rules.start(7);
  const std::vector<std::string> legal = game.legal();
  expect(legal == std::vector<std::string>{"play jab on bo", "end"}, "actions are listed");
  expect(!game.preview("play jab").empty(), "an action has a preview");
  expect(game.suggest("pass") == "end" && !game.suggest().empty(), "bots make suggestions");
  expect(has(game.view(), R"("hash":)") && !has(game.view("red"), R"("hash":)"), "views differ");
  expect(refusal([&] { game.apply("rest short"); }).code() == "action", "actions are refused");
  expect(refusal([&] { game.rewind(9); }).code() == "option", "options are refused");

  attrition::Game copy = game;
  game.apply("play jab");
  game.note("One more.");
  game.apply("play jab on bo");
  expect(game.legal().empty() && has(game.view(), R"("winner":"red")"), "red wins");
  expect(copy.legal() == legal && !copy.undo(), "a copy stands alone");

  copy = attrition::replay(game.record());
  expect(copy.view() == game.view() && has(copy.record(), "One more."), "a record replays");
  attrition::Game moved = std::move(copy);
  expect(moved.undo(), "an action is undone");
  moved.rewind(0);
  expect(moved.view() == rules.start(7).view(), "a game is rewound");
  expect(refusal([] { attrition::replay("{"); }).code() == "replay", "replays are refused");
}

void diagnose() {
  const attrition::Error error = refusal(
      [] { return attrition::Ruleset(std::string(duel) + "nmae = 'x'", {.file = "mine.toml"}); });
  expect(error.code() == "ruleset" && error.diagnostics().size() == 1, "rulesets are refused");
  const attrition::Diagnostic& first = error.diagnostics().front();
  expect(first.severity == attrition::Diagnostic::Severity::error && first.file == "mine.toml" &&
             first.line == 6 && first.column == 1 && has(first.message, "nmae") &&
             has(first.excerpt, "nmae = 'x'"),
         "a diagnostic has its place");
  const std::runtime_error& standard = error;
  expect(has(standard.what(), "mine.toml:6:1: ") && has(to_string(first), "mine.toml:6:1: "),
         "a message starts with its place");
}

}  // namespace

int main() {
  const attrition::RulesetOptions options{.variants = {"frail"}, .set = {"draw.opening=2"}};
  const attrition::Ruleset rules(duel, options);
  play(rules);
  diagnose();

  const attrition::SimulateOptions run{
      .games = 5, .seed = 2, .bots = {"greedy", "blue=pass"}, .summary = true};
  expect(has(rules.simulate(run), R"("wins":{"red":5,"blue":0})"), "games are simulated");
  expect(has(rules.simulate(), R"("games":1000)"), "a run has 1000 games");
  expect(has(rules.describe(), R"("jab":)"), "a ruleset is described");
  expect(has(attrition::list(), "fatigue-duel"), "rulesets are listed");
  expect(!attrition::Ruleset(attrition::show("fatigue-duel")).start().legal().empty(),
         "a shipped ruleset starts");
  expect(has(attrition::schema(), R"("properties":)"), "there is a schema");
}

// A program written for what release 1.1 added to the C++ interface. Never edit it.

#include <attrition/attrition.hpp>
#include <cstdlib>
#include <iostream>

namespace {

constexpr const char* duel = R"(
sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"] }]
actors = { ada.cards = { fork = 9 }, bo.cards = { fork = 9 } }
cards.fork.effect = "choose { strike: damage 30; wait: armor += 1 }"
end.rounds = 2
bots.eager = { prefer = ["play fork", "choose strike"], else = "random" }
)";

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "It no longer holds that " << what << ".\n";
  std::exit(EXIT_FAILURE);
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

void check_variants() {
  expect(attrition::check(duel).starts_with('['), "a check lists warnings");
  try {
    attrition::check(std::string(duel) + "variants.bad.nmae = 'x'", "mine.toml");
    expect(false, "a check reads every variant");
  } catch (const attrition::Error& error) {
    expect(error.code() == "ruleset" && error.diagnostics().front().file == "mine.toml" &&
               error.diagnostics().front().line == 7,
           "a variant's error has its place");
  }
}

}  // namespace

int main() {
  check_variants();

  const attrition::Ruleset rules(duel);
  attrition::Game game = rules.start();
  game.apply(game.suggest("eager"));
  expect(game.legal() == std::vector<std::string>{"choose strike", "choose wait"},
         "branches are actions");
  expect(game.suggest("eager") == "choose strike", "a strategy is a bot");
  expect(game.suggest("learner:20").starts_with("choose "), "the learner is a bot");
  expect(has(rules.simulate({.games = 5, .bots = {"eager"}}), R"("wins":{"red":5,"blue":0})"),
         "a strategy plays whole games");
}

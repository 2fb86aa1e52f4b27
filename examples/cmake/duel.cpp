#include <attrition/attrition.hpp>
#include <iostream>

int main() {
  const attrition::Ruleset rules(attrition::show("fatigue-duel"));

  attrition::Game game = rules.start(7);
  while (!game.legal().empty()) game.apply(game.suggest("greedy"));
  std::cout << game.view() << '\n';

  std::cout << rules.simulate({.games = 200, .bots = {"random"}}) << '\n';
}

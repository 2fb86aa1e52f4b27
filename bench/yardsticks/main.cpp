// Usage: bench_yardsticks GAME GAMES
// Plays one of the games that are written by hand, and prints its totals as JSON.

#include <iostream>
#include <map>
#include <string>

#include "yardsticks.hpp"

int main(int count, char** arguments) {
  using namespace attrition::bench;
  const std::map<std::string, Totals (*)(std::uint64_t)> games{
      {"reference-duel", play_reference_duel},
      {"fatigue-duel", play_fatigue_duel},
      {"lost-cards", play_lost_cards},
  };
  if (count != 3 || !games.contains(arguments[1])) {
    std::cerr << "Usage: bench_yardsticks reference-duel|fatigue-duel|lost-cards GAMES\n";
    return 2;
  }

  const Totals totals = games.at(arguments[1])(std::stoull(arguments[2]));
  const auto [first, second, ties] = totals.wins;
  const auto [damage, fatigue, exhaustion] = totals.causes;
  std::cout << R"({"games": )" << totals.games;
  std::cout << R"(, "wins": [)" << first << ", " << second << R"(], "ties": )" << ties;
  std::cout << R"(, "causes": {"damage": )" << damage << R"(, "fatigue": )" << fatigue
            << R"(, "exhaustion": )" << exhaustion << "}";
  std::cout << R"(, "rounds": )" << totals.rounds << R"(, "actions": )" << totals.actions;
  std::cout << R"(, "squares": {"rounds": )" << totals.rounds_squared << R"(, "actions": )"
            << totals.actions_squared << "}}\n";
}

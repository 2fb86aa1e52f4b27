#include "commands.hpp"
#include "document/english.hpp"
#include "document/json.hpp"
#include "lab_options.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

constexpr Option record_option{"--record", "PREFIX",
                               "Save each game to watch, as PREFIX1.json and so on, for `replay`"};

void record_games(const Arguments& arguments, const std::vector<Node>& holders) {
  for (int number = 1; const Node& holder : holders) {
    const std::string path = fill_in("{}{}.json", {arguments.text("--record"), number++});
    if (arguments.has("--record") && holder["replay"].is(Node::Type::table))
      write_file(path, write_json(holder["replay"], JsonStyle::indented) + '\n');
  }
}

void run_review(const Arguments& arguments) {
  record_games(arguments, ask(arguments, "review", chosen_options(arguments))["findings"].items());
}

void run_cards(const Arguments& arguments) { ask(arguments, "cards", chosen_options(arguments)); }
void run_skill(const Arguments& arguments) { ask(arguments, "skill", chosen_options(arguments)); }

void run_matchups(const Arguments& arguments) {
  Node options = chosen_options(arguments);
  if (arguments.has("--of")) options.add("of", arguments.text("--of"));
  ask(arguments, "matchups", options);
}

void run_combos(const Arguments& arguments) {
  const Node answer = ask(arguments, "combos", chosen_options(arguments));
  std::vector<Node> games = answer["loops"].items();
  games.push_back(answer["earliest_win"]);
  record_games(arguments, games);
}

}  // namespace

Command review_command() {
  return {"review", "Say what is wrong with a game under good play, and what to change",
          with_good_play_options({measure_option, record_option},
                                 "How many for the main figures (default 2000)"),
          run_review};
}

Command cards_command() {
  return {"cards", "Measure what each card is worth, and find fair prices",
          with_good_play_options(
              {}, "How many for a card, on average (default: a minute's worth in all)"),
          run_cards};
}

Command matchups_command() {
  return {"matchups", "Play each deck against each, and rank them",
          with_good_play_options({{"--of", "decks|bots", "What to match (default: decks)"}},
                                 "How many for each pair (default 1000)"),
          run_matchups};
}

Command skill_command() {
  return {"skill", "Measure how much better play gains, and how much is luck",
          with_good_play_options({}, "How many for each bot (default 2000)"), run_skill};
}

Command combos_command() {
  return {"combos", "Look for loops within a turn, and for the earliest win",
          with_good_play_options({record_option}, "How many to search (default 4000)"), run_combos};
}

}  // namespace attrition::engine::cli

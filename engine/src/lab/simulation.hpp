#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "bots/bot.hpp"
#include "lab/summary.hpp"
#include "learning/handicap.hpp"

namespace attrition::engine {

/// The seed of game `index` of a run.
constexpr std::uint64_t game_seed(std::uint64_t run_seed, std::uint64_t index) {
  return mix(run_seed, index);
}

/// Thrown between two choices of a game that has been told to pause.
struct Paused {};

/// Bots playing the numbered games of one run. Each game depends only on the seed and its number,
/// so a run can be split at will among threads, workers or machines, with one of these for each.
class Simulation {
 public:
  /// `bots` names one for each side. Throws an Error with code `option` for an unknown one.
  Simulation(const Ruleset& rules, const std::vector<std::string>& bots, std::uint64_t seed,
             const Coach* coach = nullptr);

  /// Plays one game to its end, writing its events and its actions if given somewhere to.
  const Game& play(std::uint64_t index, Log* log = nullptr, std::vector<Action>* actions = nullptr);

  /// Plays games `first` to `last - 1`.
  void run(std::uint64_t first, std::uint64_t last, Summary& summary);

  /// Games then ask this after each choice, and throw Paused if it says so. Their choices are
  /// remembered until the next call, so that playing them again soon comes back to the same point.
  void pause_when(std::function<bool()> is_time);

  Handicap handicap;  ///< For the games that follow.
  /// Of the last game: the side that first held a shared blank.
  SideId blank_holder = no_side;
  std::uint64_t effort = 0;  ///< Of the last game, as in a Question.

 private:
  struct Choice {
    Action action;
    Generator after;
    std::uint64_t effort = 0;
  };

  Action choose(Generator& generator, std::vector<Choice>* remembered, std::size_t index);

  std::uint64_t seed_;
  Game game_;
  Observation observation_;
  std::vector<std::shared_ptr<Bot>> bots_;  ///< By side.
  Sides at_random_ = 0;  ///< Their bot is `random`, which a playout can stand in for.
  std::vector<Action> legal_;
  std::function<bool()> is_time_to_pause_;
  std::map<std::uint64_t, std::vector<Choice>> choices_;  ///< By game and handicap.
};

}  // namespace attrition::engine

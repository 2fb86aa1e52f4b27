#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

/// Actions that can be taken over and over within one turn, and gain something each time.
struct Loop {
  std::vector<Action> lead;  ///< From the position that was searched, to the start of a lap.
  std::vector<Action> lap;
  std::vector<std::string> ids;  ///< Of the cards and abilities that a lap plays; sorted.
};

/// Tries orders of play at random, and after each action, whether the last few can be repeated.
class LoopFinder {
 public:
  explicit LoopFinder(const Ruleset& rules) : line_(rules), trial_(rules), before_(rules) {}

  /// Adds those that it finds in the turn at hand, unless it has met their ids since `forget()`.
  void search(const Game& game, Generator& generator, std::vector<Loop>& loops);
  void forget() { known_.clear(); }

 private:
  void try_laps(std::vector<Loop>& loops);
  bool repeats(std::span<const Action> lap);

  Game line_, trial_, before_;
  std::vector<Action> legal_, taken_;
  std::vector<std::size_t> pauses_;  ///< In `taken_`: where no question was open.
  std::set<std::vector<std::string>> known_;
};

/// Takes the actions for as long as they are legal. False if one was not.
bool take_lap(Game& game, std::span<const Action> lap, std::vector<Action>* taken = nullptr);

}  // namespace attrition::engine

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "loader/build.hpp"
#include "state/action.hpp"
#include "state/game.hpp"

namespace attrition::engine {

struct SessionNote {
  std::size_t step = 0;
  std::string text;
};

/// One game with its history. A step is a number of actions taken. The session keeps no log, which
/// could be enormous: whoever wants events seeks a step and plays on from there.
class Session {
 public:
  Session(std::shared_ptr<const LoadedRuleset> ruleset, std::uint64_t seed);

  [[nodiscard]] const std::shared_ptr<const LoadedRuleset>& ruleset() const { return ruleset_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
  [[nodiscard]] std::size_t step() const { return actions_.size(); }
  [[nodiscard]] const std::vector<SessionNote>& notes() const { return notes_; }

  /// Throws an Error with code `action`, and changes nothing, unless the action is legal.
  void apply(std::string_view action);
  /// The action must be legal.
  void apply(Action action);

  /// Forgets what came after `step`, notes included. Throws an Error if that is still to come.
  void rewind(std::size_t step);
  void note(SessionNote note) { notes_.push_back(std::move(note)); }

  /// Puts another game of this ruleset where this one was at `step`.
  void seek(Game& game, std::size_t step) const;

  [[nodiscard]] std::vector<std::string> legal() const;
  /// Every action so far, as text.
  [[nodiscard]] std::vector<std::string> script() const;

  /// What a bot would do now; with no name, the side's own. It never depends on the game's seed.
  [[nodiscard]] Action suggest(std::string_view bot, const Coach* coach = nullptr) const;

 private:
  void keep_checkpoint();

  std::shared_ptr<const LoadedRuleset> ruleset_;
  std::uint64_t seed_;
  Game game_;
  std::vector<Action> actions_;
  std::vector<SessionNote> notes_;
  /// The state after every `interval_` steps. Most games are too short to need one, which matters
  /// to a program that holds thousands.
  std::vector<State> checkpoints_;
  std::size_t interval_ = 256;
};

}  // namespace attrition::engine

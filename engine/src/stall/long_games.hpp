#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bots/bot.hpp"
#include "stall/exploration.hpp"

namespace attrition::engine {

/// One game whose luck all comes from a seed, so that it can be replayed.
struct SeededGame {
  std::uint64_t seed = 0;
  std::vector<Action> actions;
  std::int32_t rounds = 0;  ///< The round that it reached.
  bool finished = false;
  std::optional<Cycle> cycle;  ///< If its last actions bring back an earlier position.
};

/// Plays games from seeds in search of a long one, and keeps the best: one with a cycle if it can.
/// Each way of trying goes on until `play` has spent `until` nodes.
class LongGameSearch {
 public:
  LongGameSearch(UncappedPlay& play, const Influence& influence, std::uint64_t seed);

  /// Lets bots play, in various mixtures that are apt to drag a game out. It stops early at a game
  /// of `enough` rounds.
  void play_bots(std::int64_t until, std::int32_t enough);
  /// Steers along the longest line that an exploration found.
  void follow(const Exploration& found, std::int64_t until);
  /// Looks for a seed whose luck keeps a game on this line.
  void follow(const Line& line, std::int64_t until);
  /// Its line must be from one seed.
  void adopt(const Cycle& cycle);

  [[nodiscard]] const SeededGame& best() const { return best_; }

 private:
  class Guide;
  class BotGuide;
  class CycleGuide;
  class LengthGuide;

  void play_game(Guide& guide, std::uint64_t seed, std::int64_t until);

  UncappedPlay& play_;
  const Influence& influence_;
  std::uint64_t seed_;
  std::uint64_t bot_games_ = 0;
  Game game_;
  std::vector<Action> legal_;
  SeededGame best_;
  bool has_best_ = false;
};

}  // namespace attrition::engine

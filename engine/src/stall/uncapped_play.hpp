#pragma once

#include <cstdint>
#include <vector>

#include "compile/compile.hpp"
#include "state/action.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// What a thinking bot spends on each legal action.
inline constexpr std::int64_t nodes_a_trial = 3;

/// Plays a ruleset without its safety caps, and charges each step to a budget of nodes.
///
/// Where whole rounds go by with nobody asked anything, the game stops between two of them, and
/// its one legal action is `wait`; so even a game that plays itself can be seen to go round.
class UncappedPlay {
 public:
  static constexpr Action wait{Action::Kind::timeout_all};

  explicit UncappedPlay(const Design& rules) : rules_(compile(rules)) {}

  /// Games must be made with these.
  [[nodiscard]] const Ruleset& rules() const { return rules_; }

  void start(Game& game, std::uint64_t seed);
  void list(const Game& game, std::vector<Action>& actions) const;
  void apply(Game& game, Action action);

  /// Its last step did more work than one is allowed, so where it would have led is not known.
  static bool ran_away(const Game& game) { return game.result.cause == Word::runaway; }

  void spend(std::int64_t nodes) { spent_ += nodes; }
  [[nodiscard]] std::int64_t spent() const { return spent_; }

 private:
  void finish_step(Game& game);

  Ruleset rules_;
  std::int64_t spent_ = 0;
};

}  // namespace attrition::engine

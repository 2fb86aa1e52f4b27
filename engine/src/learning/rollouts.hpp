#pragma once

#include <optional>
#include <span>
#include <vector>

#include "learning/learner.hpp"

namespace attrition::engine {

/// A way to play the rest of a turn, or the start of one.
struct PlannedLine {
  std::vector<Action> actions;
  float hope = 0;  ///< The reward that the net expects of it.
};

/// Chooses among lines that look about as good, by playing on from each as the learner would: all
/// on the same samples, through the others' answers and the side's next turn.
class Rollouts {
 public:
  Rollouts(const Ruleset& rules, LearnerBot& learner);

  /// The place of the best. It stops once it has valued about so many positions.
  std::size_t best_of(std::span<const PlannedLine> lines, const Observation& observation,
                      Generator& generator, std::uint64_t positions);

  std::uint64_t effort = 0;  ///< Of the last call.

 private:
  /// Each gives nothing if the budget would not stretch to it.
  std::optional<float> play_on(const PlannedLine& line, SideId side);
  std::optional<Action> choose(SideId side);

  LearnerBot& learner_;
  Game sample_, game_;
  std::vector<Action> legal_;
  std::vector<float> sums_, rewards_;
  std::int64_t positions_left_ = 0;
};

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "stall/cycle.hpp"
#include "state/pieces.hpp"

namespace attrition::engine {

/// What a cycle is made of, and who has to want it.
struct CycleAnalysis {
  static constexpr int trials = 4;
  static constexpr int trial_rounds = 50;

  std::vector<std::string> script;  ///< Its actions.
  std::vector<Origin> causes;       ///< The cards, abilities and rules that do something in it.
  /// The sides that kept every trial game going from its start, with ordinary luck and the greedy
  /// bot in every other seat. That is evidence, and no proof.
  Sides forced_by = 0;
  bool is_tried = false;  ///< The budget was enough for the trials.
};

CycleAnalysis analyse_cycle(UncappedPlay& play, const Cycle& cycle, std::int64_t until);

/// The last round of the longest of a few games that greedy bots finish, or 0.
std::int32_t usual_length(UncappedPlay& play, std::uint64_t seed, std::int64_t until);

}  // namespace attrition::engine

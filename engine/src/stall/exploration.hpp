#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "stall/influence.hpp"
#include "stall/uncapped.hpp"
#include "stall/visited_positions.hpp"

namespace attrition::engine {

/// A stretch of play that leads from a position back to the same one.
struct Cycle {
  std::int32_t round = 0;   ///< In which it starts.
  std::int32_t rounds = 0;  ///< 0 if it stays within one.
  std::size_t actions = 0;
};

/// What came of trying every action with every outcome of chance.
struct Exploration {
  struct Step {
    Action action;
    std::uint64_t key = 0;  ///< Of the position in which it is taken.
  };

  bool complete = false;
  bool ran_away = false;
  std::int32_t longest = 0;      ///< The round in which the longest game found ends.
  VisitedPositions rounds_left;  ///< The most that were found, from each position.
  std::optional<Cycle> cycle;
  std::vector<Step> path;  ///< From the start, and once round the cycle.
};

/// Depth first, until it finds a cycle or `play` has spent `until` nodes. It goes no more than
/// `depth` steps into any game.
Exploration explore(Uncapped& play, const Influence& influence, std::int64_t until,
                    std::size_t depth);

}  // namespace attrition::engine

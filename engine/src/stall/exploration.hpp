#pragma once

#include <cstdint>
#include <optional>

#include "stall/cycle.hpp"
#include "stall/influence.hpp"
#include "stall/uncapped_play.hpp"
#include "stall/visited_positions.hpp"

namespace attrition::engine {

/// What came of trying every action with every outcome of chance.
struct Exploration {
  bool complete = false;
  bool ran_away = false;
  std::int32_t longest = 0;      ///< The round in which the longest game found ends.
  VisitedPositions rounds_left;  ///< The most that were found, from each position.
  std::optional<Cycle> cycle;
};

/// Depth first, until it finds a cycle or `play` has spent `until` nodes. It goes no more than
/// `depth` steps into any game.
Exploration explore(UncappedPlay& play, const Influence& influence, std::int64_t until,
                    std::size_t depth);

}  // namespace attrition::engine

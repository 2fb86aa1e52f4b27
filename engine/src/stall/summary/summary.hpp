#pragma once

#include <map>
#include <optional>

#include "stall/proof/ledger.hpp"
#include "stall/proof/simplex.hpp"

namespace attrition::engine::proof {

/// A game ends if each of its rounds does, and it has only so many.
struct Summary {
  /// The rest of any one round. All of its steps must stop.
  Ledger round;
  /// Whole rounds after which the game goes on. Only the step that is a round must stop. Since all
  /// that a round begins is finished within it, this one also says what has to happen.
  Ledger game;
  /// Quantities of `game` that nothing lowers: all that a role's `max_hp` has ever been given.
  std::map<Counter, QuantityId> gains;
  /// By which `[end] rounds`, or rules that run by themselves, have ended it.
  std::optional<std::int32_t> last_round;
};

/// The most that some counters are proved to reach in the rounds of Summary::game.
using Ceilings = std::map<Counter, std::int32_t>;

/// Nothing if the effort runs out.
std::optional<Summary> summarize(const Ruleset& rules, const Ceilings& ceilings, Effort& effort);

}  // namespace attrition::engine::proof

#pragma once

#include <cstdint>

#include "machine/triggers.hpp"
#include "state/game.hpp"

// Rules that run at once and may change the amount of a hit, a heal or a cost.

namespace attrition::engine {

/// What `event.amount` becomes once the `dealing`, `taking` or `healing` rules have had their say.
std::int32_t run_modifiers(Game& game, Trigger trigger, Context event);

/// The same for `paying`, whose rules change nothing else.
std::int32_t modified_cost(const Game& game, Context event);

}  // namespace attrition::engine

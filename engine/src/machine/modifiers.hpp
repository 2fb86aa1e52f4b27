#pragma once

#include <cstdint>

#include "machine/triggers.hpp"
#include "state/game.hpp"

// Rules that run at once and may change the amount of a hit, a heal or a cost.

namespace attrition::engine {

std::int32_t run_modifiers(Game& game, Trigger trigger, Context event);

/// What `event.amount` becomes once the `dealing`, `taking` or `healing` rules have had their say.
inline std::int32_t modified(Game& game, Trigger trigger, const Context& event) {
  return is_heard(game, trigger, event.subject) ? run_modifiers(game, trigger, event)
                                                : event.amount;
}

/// The same for `paying`, whose rules change nothing else.
std::int32_t modified_cost(const Game& game, Context event);

}  // namespace attrition::engine

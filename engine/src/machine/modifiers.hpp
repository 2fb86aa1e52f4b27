#pragma once

#include <cstdint>

#include "machine/triggers.hpp"
#include "state/game.hpp"

// Rules that run at once and may change the amount of a hit, a heal or a cost.

namespace attrition::engine {

/// False only if no modifier can apply to this event of an actor's.
inline bool may_be_modified(const Game& game, Trigger trigger, Slot subject) {
  if ((game.actor(subject).heard & only_trigger(trigger)) == 0) [[likely]]
    return false;
  const Role& role = game.role(subject);
  if (((role.heard_by_cards | role.heard_by_others) & only_trigger(trigger)) != 0) return true;
  for (const RuleId id : role.rules_on(trigger)) {
    if (first_test_holds(game, game.rules.plan.rules[id].condition, subject)) return true;
  }
  return false;
}

/// What `event.amount` becomes once the `dealing`, `taking` or `healing` rules have had their say.
std::int32_t run_modifiers(Game& game, Trigger trigger, Context event);

/// The same for `paying`, whose rules change nothing else.
std::int32_t modified_cost(const Game& game, Context event);

}  // namespace attrition::engine

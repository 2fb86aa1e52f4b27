#pragma once

#include <cstdint>

#include "state/game.hpp"

// Events, and the queue of rules that they set off. An event that no rule hears costs one test.

namespace attrition::engine {

void queue_rule(Game& game, RuleId rule, const Context& context);
void queue_listeners(Game& game, Trigger trigger, const Context& event);
void queue_thresholds(Game& game, Slot owner, Value value, std::int32_t before, std::int32_t now);

inline bool is_heard(const Game& game, Trigger trigger) {
  return game.rules.plan.heard[channel(trigger)] != 0;
}

/// False only if no rule can hear this event of `subject`'s, or of the game's if that is `nobody`.
inline bool is_heard(const Game& game, Trigger trigger, Slot subject) {
  const Casts casts = game.rules.plan.heard[channel(trigger)];
  return casts != 0 && (subject == nobody || (casts & game.actor(subject).casts) != 0);
}

inline void fire(Game& game, Trigger trigger, const Context& event) {
  if (is_heard(game, trigger, event.subject)) queue_listeners(game, trigger, event);
}

inline void fire(Game& game, Trigger trigger, Slot subject = nobody) {
  if (is_heard(game, trigger, subject)) queue_listeners(game, trigger, Context::of(subject));
}

/// Fires the thresholds that this change of a value has made true.
inline void cross_thresholds(Game& game, Slot owner, Value value, std::int32_t before,
                             std::int32_t now) {
  const Plan& plan = game.rules.plan;
  if (plan.heard[channel(value)] != 0 && plan.audiences[channel(value)].may_cross(before, now))
    queue_thresholds(game, owner, value, before, now);
}

/// Whether a rule whose guard has passed is to run: the rest of its `if` holds, and it has its
/// `once` or a charge left, which this spends.
bool admit_rule(Game& game, RuleId id, const Context& context);

/// Runs rules until none waits. False if one has paused for a choice, or the game is over.
bool run_waiting_rules(Game& game);

}  // namespace attrition::engine

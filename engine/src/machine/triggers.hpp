#pragma once

#include "machine/listeners.hpp"

// Events, and the queue of rules that they set off. An event that no rule hears costs one test.

namespace attrition::engine {

void queue_rule(Game& game, RuleId rule, const Context& context);
void queue_listeners(Game& game, Trigger trigger, const Context& event);
void queue_for_all(Game& game, Trigger trigger, Word kind);
void queue_thresholds(Game& game, Slot owner, Value value, std::int32_t before, std::int32_t now);

/// False only if no rule can hear this event of an actor's.
inline bool is_heard(const Game& game, Trigger trigger, Slot subject) {
  const Actor& actor = game.actor(subject);
  if ((actor.heard & only_trigger(trigger)) == 0) [[likely]]
    return false;
  return (actor.role->heard_by_rules & only_trigger(trigger)) != 0 ||
         !cards_in_play(game, subject).empty();
}

/// A quick test: false only if the condition of every rule on this event would fail just now.
inline bool may_run_rules(const Game& game, Trigger trigger, Slot subject) {
  if (!is_heard(game, trigger, subject)) return false;
  const Role::IdleTests& idle_tests = game.role(subject).idle_tests[channel(trigger)];
  for (int at = 0; at < idle_tests.count; ++at) {
    if (!passes(game, idle_tests.tests[at], subject)) return true;
  }
  return idle_tests.count < 0;
}

/// An event of the actor `event.subject`.
inline void fire(Game& game, Trigger trigger, const Context& event) {
  if (is_heard(game, trigger, event.subject)) queue_listeners(game, trigger, event);
}

inline void fire(Game& game, Trigger trigger, Slot subject) {
  if (is_heard(game, trigger, subject)) queue_listeners(game, trigger, Context::of(subject));
}

/// An event of the whole game.
inline void announce(Game& game, Trigger trigger, Word kind = Word::none) {
  if (game.rules.plan.heard[channel(trigger)]) queue_for_all(game, trigger, kind);
}

/// Fires the thresholds that this change of a value has made true.
inline void cross_thresholds(Game& game, Slot owner, Value value, std::int32_t before,
                             std::int32_t now) {
  if (!game.rules.plan[value].quiet_range.has(now)) [[unlikely]]
    queue_thresholds(game, owner, value, before, now);
}

/// Whether a rule whose first test holds is to run: the rest of its `if` holds, and it has its
/// `once` or a charge left, which this spends.
bool admit_rule(Game& game, RuleId id, const Context& context);

/// Runs rules until none waits. False if one has paused for a choice, or the game is over.
bool run_waiting_rules(Game& game);

}  // namespace attrition::engine

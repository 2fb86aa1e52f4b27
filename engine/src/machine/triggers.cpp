#include "machine/triggers.hpp"

#include "machine/effects.hpp"
#include "rules/mechanics/charges.hpp"
#include "rules/mechanics/face_down.hpp"
#include "rules/mechanics/units.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

/// Takes rules from the batch at the front of the queue until one passes its first test. False if
/// none does.
bool dequeue(Game& game, WaitingRule& due) {
  const RulePlan* const plans = game.rules.plan.rules.data();
  WaitingRule& front = game.queued(0);
  due = front;
  const RulePlan* plan = &plans[due.rule];
  game.rules_waiting -= plan->batch;
  for (; plan->next != no_id; plan = &plans[due.rule = plan->next]) {
    if (!first_test_holds(game, plan->condition, due.context.self)) continue;
    game.rules_waiting += plan->batch - 1;
    front.rule = plan->next;
    return true;
  }
  // Starting over when it empties keeps the queue in the same few cache lines.
  game.queue_front = --game.queue_size == 0 ? 0 : (game.queue_front + 1) % State::queue_capacity;
  return first_test_holds(game, plan->condition, due.context.self);
}

[[gnu::noinline]] void overflow_queue(Game& game, RuleId rule) {
  // If a rule is running, it is the one that has filled the queue.
  if (game.log != nullptr && game.log->origin.kind != Origin::Kind::rule)
    game.credit({Origin::Kind::rule, rule});
  game.finish(Word::runaway);
}

[[gnu::noinline]] void queue_crossed(Game& game, Slot owner, Value value, std::int32_t before,
                                     std::int32_t now) {
  if (owner != nobody && !game.alive(owner)) return;
  each_listener(game, channel(value), owner, [&](Listener listener) {
    const Threshold& threshold = game.rules.rules[listener.rule].threshold;
    const Context context = listener.hears(Context::of(owner));
    const std::int32_t bound = Evaluator(game, context)(threshold.bound);
    if (calculate(threshold.comparison, now, bound) >
        calculate(threshold.comparison, before, bound)) {
      queue_rule(game, listener.rule, context);
    }
  });
}

}  // namespace

void queue_rule(Game& game, RuleId rule, const Context& context) {
  const std::uint16_t batch = game.rules.plan.rules[rule].batch;
  if (game.rules_waiting + batch > limits::rules_waiting) return overflow_queue(game, rule);
  game.rules_waiting += batch;
  game.queued(game.queue_size++) = {rule, context};
  game.unsettled = true;
}

ATTRITION_FLATTEN [[gnu::noinline]] void queue_listeners(Game& game, Trigger trigger,
                                                         const Context& event) {
  each_listener(game, trigger, event.subject, [&game, trigger, &event](Listener listener) {
    // A copy that its own effect has put into play does not hear that play either.
    if (listener.copy != Card::none && trigger == Trigger::play && listener.copy == event.card &&
        game.copy_of(event.card) != nullptr)
      return;
    if (trigger == Trigger::play && game.rules.plan.capacity.extras &&
        came_with_play(game, listener.self, event.card))
      return;
    queue_rule(game, listener.rule, listener.hears(event));
  });
}

ATTRITION_FLATTEN [[gnu::noinline]] void queue_for_all(Game& game, Trigger trigger, Word kind) {
  each_listener(game, channel(trigger), nobody, [&game, kind](Listener listener) {
    queue_rule(game, listener.rule, listener.hears({.kind = kind}));
  });
}

[[gnu::noinline]] void queue_thresholds(Game& game, Slot owner, Value value, std::int32_t before,
                                        std::int32_t now) {
  if (now != before && game.rules.plan.handlers[channel(value)].may_cross(before, now))
    queue_crossed(game, owner, value, before, now);
}

bool admit_rule(Game& game, RuleId id, const Context& context) {
  const RulePlan& rule = game.rules.plan.rules[id];
  const bool is_once = rule.once_bit != no_id;
  const auto spent = [&]() -> std::uint32_t& {
    return game.spent_rules(context.self)[rule.once_bit / 32];
  };
  if (is_once && (spent() >> rule.once_bit % 32 & 1) != 0) return false;
  const bool is_a_cards = context.this_copy != Card::none;
  if (is_a_cards && is_drained(game, context.this_copy)) return false;

  game.credit({Origin::Kind::rule, id});
  const Number rest = rule.condition.rest;
  if (rest.is_constant() ? rest.constant == 0
                         : Evaluator::rolling(game, context)(rest) == 0 || game.over()) {
    return false;
  }
  if (is_once) spent() |= 1U << rule.once_bit % 32;
  if (is_a_cards) {
    turn_up(game, context.self, context.this_copy);
    drain_by_rule(game, context.self, context.this_copy);
  }
  return true;
}

bool run_waiting_rules(Game& game) {
  while (game.queue_size > 0 && !game.over()) {
    WaitingRule due;
    if (!dequeue(game, due)) continue;
    const auto& [id, context] = due;
    if (!admit_rule(game, id, context)) continue;
    if (!run_effect_inline(game, game.rules.plan.rules[id].effect, context,
                           {Origin::Kind::rule, id}))
      return false;
  }
  game.credit({});
  return !game.over();
}

}  // namespace attrition::engine

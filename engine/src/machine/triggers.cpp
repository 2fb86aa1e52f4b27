#include "machine/triggers.hpp"

#include "machine/effects.hpp"
#include "machine/listeners.hpp"
#include "rules/mechanics/charges.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

/// Takes rules of the front company up to the first whose guard passes. False if none does.
bool dequeue(Game& game, WaitingRule& due) {
  const RulePlan* const plans = game.rules.plan.rules.data();
  WaitingRule& front = game.queued(0);
  due = front;
  const RulePlan* plan = &plans[due.rule];
  game.rules_waiting -= plan->company;
  for (; plan->next != no_id; plan = &plans[due.rule = plan->next]) {
    if (!game.passes(plan->guard, due.context.self)) continue;
    game.rules_waiting += plan->company - 1;
    front.rule = plan->next;
    return true;
  }
  // Starting over when it empties keeps the queue in the same few cache lines.
  game.queue_front = --game.queue_size == 0 ? 0 : (game.queue_front + 1) % State::queue_capacity;
  return game.passes(plan->guard, due.context.self);
}

}  // namespace

void queue_rule(Game& game, RuleId rule, const Context& context) {
  const std::uint16_t company = game.rules.plan.rules[rule].company;
  if (game.rules_waiting + company > limits::rules_waiting) [[unlikely]] {
    // If a rule is running, it is the one that has filled the queue.
    if (game.log != nullptr && game.log->origin.kind != Origin::Kind::rule)
      game.credit({Origin::Kind::rule, rule});
    return game.finish(Word::runaway);
  }
  game.rules_waiting += company;
  game.queued(game.queue_size++) = {rule, context};
  game.unsettled = true;
}

void queue_listeners(Game& game, Trigger trigger, const Context& event) {
  each_listener(game, channel(trigger), event.subject, [&](Listener listener) {
    // A copy that its own effect has put into play does not hear that play either.
    if (listener.copy != Card::none && trigger == Trigger::play && listener.copy == event.card &&
        game.copy_of(event.card) != nullptr)
      return;
    queue_rule(game, listener.rule, listener.hears(event));
  });
}

void queue_thresholds(Game& game, Slot owner, Value value, std::int32_t before, std::int32_t now) {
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

bool admit_rule(Game& game, RuleId id, const Context& context) {
  const RulePlan& plan = game.rules.plan.rules[id];
  const Rule& rule = game.rules.rules[id];
  const auto spent = [&]() -> std::uint32_t& {
    return game.spent_rules(context.self)[plan.once_bit / 32];
  };
  if (rule.once && (spent() >> plan.once_bit % 32 & 1) != 0) return false;
  if (is_drained(game, context.this_copy)) return false;

  game.credit({Origin::Kind::rule, id});
  const bool applies =
      plan.guard.is_whole || Evaluator::rolling(game, context)(rule.condition) != 0;
  if (game.over() || !applies) return false;
  if (rule.once) spent() |= 1U << plan.once_bit % 32;
  if (context.this_copy != Card::none) drain_by_rule(game, context.self, context.this_copy);
  return true;
}

bool run_waiting_rules(Game& game) {
  while (game.queue_size > 0 && !game.over()) {
    WaitingRule due;
    if (!dequeue(game, due)) continue;
    const auto& [id, context] = due;
    if (!admit_rule(game, id, context)) continue;
    if (!run_effect(game, game.rules.rules[id].effect, context, {Origin::Kind::rule, id}))
      return false;
  }
  game.credit({});
  return !game.over();
}

}  // namespace attrition::engine

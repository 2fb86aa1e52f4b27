#include "machine/modifiers.hpp"

#include <array>

#include "machine/effects.hpp"
#include "machine/listeners.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {

ATTRITION_FLATTEN [[gnu::noinline]] std::int32_t run_modifiers(Game& game, Trigger trigger,
                                                               Context event) {
  const auto may_apply = [&](Listener listener) {
    return first_test_holds(game, game.rules.plan.rules[listener.rule].condition, listener.self);
  };
  // Listed before any runs, since one may move the card that brings another.
  std::array<Listener, limits::rules_waiting> listeners;
  std::size_t count = 0;
  each_listener(game, trigger, event.subject, [&](Listener listener) {
    // Only the first can be tested yet: one that runs may change what the others read.
    if (count == 0 && !may_apply(listener)) return;
    if (count < listeners.size()) {
      listeners[count++] = listener;
    } else {
      game.credit({Origin::Kind::rule, listener.rule});
      game.finish(Word::runaway);
    }
  });

  const Origin cause = game.credited();
  for (const Listener listener : std::span(listeners).first(count)) {
    if (event.amount <= 0 && trigger == Trigger::taking && game.rules.timing.spare_wards) break;
    const Context context = listener.hears(event);
    if (!may_apply(listener) || !admit_rule(game, listener.rule, context)) continue;
    event.amount = run_modifier(game, listener.rule, context);
    if (game.log != nullptr && event.amount != context.amount) {
      game.note({.type = Event::Type::modify,
                 .actor = game.name(event.subject),
                 .other = game.name(event.target),
                 .id = static_cast<std::uint32_t>(trigger),
                 .amount = context.amount,
                 .now = event.amount});
    }
  }
  game.credit(cause);
  return game.over() ? 0 : event.amount;
}

std::int32_t modified_cost(const Game& game, Context event) {
  each_listener(game, Trigger::paying, event.subject, [&](Listener listener) {
    const RulePlan& rule = game.rules.plan.rules[listener.rule];
    const Context context = listener.hears(event);
    if (first_test_holds(game, rule.condition, listener.self) &&
        Evaluator(game, context)(rule.condition.rest) != 0) {
      event.amount = work_out_amount(game, rule.effect, context);
    }
  });
  return event.amount;
}

}  // namespace attrition::engine

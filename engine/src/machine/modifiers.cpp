#include "machine/modifiers.hpp"

#include <algorithm>
#include <array>

#include "machine/effects.hpp"
#include "machine/listeners.hpp"

namespace attrition::engine {
namespace {

/// Runs an effect of nothing but `if`, `let` and assignments to `amount`.
std::int32_t reckon(const Game& game, Effect effect, const Context& context) {
  std::array<std::int32_t, limits::locals> locals;
  std::fill_n(locals.begin(), game.rules.code.locals, 0);
  Evaluator read(game, context, locals.data());
  for (std::uint32_t next = effect.begin; next < effect.end;) {
    const Statement& statement = game.rules.code.statements[next++];
    switch (statement.verb) {
      case Verb::let: locals[statement.id] = read(statement.amount); break;
      case Verb::set_amount: read.at.amount = read(statement.amount); break;
      case Verb::branch: next = read(statement.amount) != 0 ? next : statement.skip; break;
      case Verb::jump: next = statement.skip; break;
      default: break;
    }
  }
  return read.at.amount;
}

}  // namespace

std::int32_t run_modifiers(Game& game, Trigger trigger, Context event) {
  const auto passes_guard = [&](Listener listener) {
    return game.passes(game.rules.plan.rules[listener.rule].guard, listener.self);
  };
  // Listed before any runs, since one may move the card that brings another.
  std::array<Listener, limits::rules_waiting> listeners;
  std::size_t count = 0;
  each_listener(game, channel(trigger), event.subject, [&](Listener listener) {
    // Only the first can be tested yet: one that runs may change what the others read.
    if (count == 0 && !passes_guard(listener)) return;
    if (count < listeners.size()) {
      listeners[count++] = listener;
    } else {
      game.credit({Origin::Kind::rule, listener.rule});
      game.finish(Word::runaway);
    }
  });

  const Origin cause = game.log != nullptr ? game.log->origin : Origin{};
  for (const Listener listener : std::span(listeners).first(count)) {
    const Context context = listener.hears(event);
    if (!passes_guard(listener) || !admit_rule(game, listener.rule, context)) continue;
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
  each_listener(game, channel(Trigger::paying), event.subject, [&](Listener listener) {
    const Rule& rule = game.rules.rules[listener.rule];
    const Context context = listener.hears(event);
    if (Evaluator(game, context)(rule.condition) != 0)
      event.amount = reckon(game, rule.effect, context);
  });
  return event.amount;
}

}  // namespace attrition::engine

#include "machine/effects.hpp"

#include "machine/delays.hpp"
#include "machine/machine.hpp"

namespace attrition::engine {

bool run_effect(Game& game, const Routine& effect, const Context& context, Origin origin) {
  return Machine(game, effect, context, origin).run_out_of_line();
}

ATTRITION_FLATTEN bool run_effect_inline(Game& game, const Routine& effect, const Context& context,
                                         Origin origin) {
  return Machine(game, effect, context, origin).run();
}

std::int32_t run_modifier(Game& game, RuleId rule, const Context& context) {
  Machine machine(game, game.rules.plan.rules[rule].effect, context, {Origin::Kind::rule, rule});
  machine.run_out_of_line();
  return machine.amount();
}

/// The loader allows such an effect nothing but `if`, `let` and assignments to `amount`.
std::int32_t work_out_amount(const Game& game, const Routine& effect, const Context& context) {
  Locals locals;
  std::fill_n(locals.begin(), effect.locals, 0);
  Evaluator read(game, context, locals.data());
  for (const EffectStep* next = effect.begin; next < effect.end;) {
    const EffectStep& step = *next++;
    const std::int32_t amount = read(step.amount);
    if (step.verb == Verb::recall && !recall_for_cost(game, step.id, read.at, locals.data())) break;
    if (step.verb == Verb::let) locals[step.id] = amount;
    if (step.verb == Verb::set_amount) read.at.amount = amount;
    if (step.verb == Verb::jump || (step.verb == Verb::branch && amount == 0))
      next = game.rules.plan.program.steps.data() + step.skip;
  }
  return read.at.amount;
}

[[gnu::noinline]] bool has_room_to_nest(Game& game) {
  if (game.depth >= limits::frames) game.finish(Word::runaway);
  return !game.over();
}

[[gnu::noinline]] Flow resume(Game& game, EffectFrame& /*frame*/) {
  game.pop();
  Machine::resume(game);
  return Flow::on;
}

}  // namespace attrition::engine

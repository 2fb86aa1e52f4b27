#include "machine/delays.hpp"

#include <algorithm>

namespace attrition::engine {

namespace {

/// Returns its index, or -1.
int bring_back(const Game& game, std::uint32_t id, Context& event, std::int32_t* locals) {
  const Delay& block = game.rules.code.delays[id];
  for (int index = 0; index < game.delay_count(); ++index) {
    const Context& then = game.delayed(index).context;
    if (game.delayed(index).rule != block.rule || then.self != event.self) continue;
    event.source = then.source;
    event.subject = then.subject;
    event.this_copy = then.this_copy;
    if (!block.event_has_target) event.target = then.target;
    if (!block.event_has_card) event.card = then.card;
    if (!block.event_has_amount) event.amount = then.amount;
    if (!block.event_has_kind) {
      event.kind = then.kind;
      event.as_kind = then.as_kind;
    }
    std::copy_n(game.delayed_locals(index), game.rules.code.locals, locals);
    return index;
  }
  return -1;
}

}  // namespace

void delay(Game& game, std::uint32_t id, const Context& context, Origin origin,
           std::span<const std::int32_t> locals) {
  if (game.delay_count() == limits::delays) return game.finish(Word::runaway);
  const int index = game.extras().delays++;
  const Delay& block = game.rules.code.delays[id];
  game.delayed(index) = {block.rule, origin, context, block.on != Trigger::play};
  std::fill_n(game.delayed_locals(index), game.rules.code.locals, 0);
  std::copy(locals.begin(), locals.end(), game.delayed_locals(index));
}

bool recall(Game& game, std::uint32_t id, Context& event, Origin& origin, std::int32_t* locals) {
  const int index = bring_back(game, id, event, locals);
  if (index < 0) return false;
  origin = game.delayed(index).origin;
  game.remove_delayed(index);
  return true;
}

[[gnu::noinline]] bool recall_for_cost(const Game& game, std::uint32_t id, Context& event,
                                       std::int32_t* locals) {
  return event.card != Card::none && bring_back(game, id, event, locals) >= 0;
}

[[gnu::noinline]] void tell_delays_of_payment(Game& game, Slot slot) {
  for (int index = game.delay_count(); index-- > 0;) {
    Delayed& waiting = game.delayed(index);
    if (waiting.context.self != slot) continue;
    waiting.is_listening = true;
    if (game.rules.rules[waiting.rule].on == Trigger::paying) game.remove_delayed(index);
  }
}

void drop_delays_of(Game& game, Slot slot) {
  for (int index = game.delay_count(); index-- > 0;) {
    Context& then = game.delayed(index).context;
    if (then.target == slot) then.target = nobody;
    if (then.source == slot) then.source = then.self;
    if (then.subject == slot) then.subject = nobody;
    for (Card* card : {&then.card, &then.this_copy}) {
      if (game.kind_of(*card) == no_id) *card = Card::none;
    }
    if (then.self == slot) game.remove_delayed(index);
  }
}

void drop_delays_of_the_dungeon(Game& game) {
  for (int index = game.delay_count(); index-- > 0;) {
    const Trigger on = game.rules.rules[game.delayed(index).rule].on;
    if (on != Trigger::town && on != Trigger::week) game.remove_delayed(index);
  }
}

}  // namespace attrition::engine

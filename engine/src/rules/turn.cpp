#include "rules/turn.hpp"

#include "machine/triggers.hpp"
#include "rules/endings.hpp"
#include "rules/mechanics/boosts.hpp"
#include "rules/mechanics/commit.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/karta.hpp"
#include "rules/mechanics/mana.hpp"
#include "rules/mechanics/phases.hpp"
#include "rules/mechanics/rest.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/plays.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"
#include "state/piles.hpp"

// The steps of a turn. Each is done for everyone in `game.turn`, which an actor leaves when it
// goes out, so its turn just stops. Ending a turn early only empties `game.acting`.

namespace attrition::engine {
namespace {

[[gnu::noinline]] void note_turn(const Game& game, Slot slot, bool bonus) {
  game.note({.type = bonus ? Event::Type::bonus_turn : Event::Type::turn,
             .actor = game.name(slot),
             .now = game.actor(slot)[Value::mana]});
}

void open_turn(Game& game, Slot slot, bool bonus) {
  Actor& actor = game.actor(slot);
  actor[Value::plays] = 0;
  for (const Role::Ability& ability : actor.role->abilities)
    game.ability_uses(slot)[ability.index] = 0;
  if (actor.has_mana) gain_mana(game, slot, bonus);
  if (actor.resting) [[unlikely]]
    game.acting &= ~only(slot);
  if (game.log != nullptr) [[unlikely]]
    note_turn(game, slot, bonus);
}

/// As fire(), just before the game settles. If nothing can happen before the rules are tested, and
/// they would all fail now, they are not queued.
void fire_before_settling(Game& game, Trigger trigger, Slot slot) {
  if (!is_heard(game, trigger, slot)) return;
  if (game.queue_size > 0 || game.turn != only(slot) || may_run_rules(game, trigger, slot))
    queue_listeners(game, trigger, Context::of(slot));
}

void start_turn(Game& game, Slot slot) {
  if (game.actor(slot).has_karta) [[unlikely]]
    bleed(game, slot);
  fire_before_settling(game, Trigger::turn_start, slot);
}

void draw_for_turn(Game& game, Slot slot) {
  const Actor& actor = game.actor(slot);
  if (!actor.role->skips_first_draw || actor[Value::turns] > 0)
    draw(game, slot, roll(game, actor.role->draw_per_turn, slot));
}

void count_turn(Game& game, Slot slot, bool bonus, bool whole_turn) {
  count_one(game.actor(slot)[bonus ? Value::bonus_turns : Value::turns]);
  if (whole_turn) fire_before_settling(game, Trigger::turn_end, slot);
}

[[gnu::noinline]] void clear_up(Game& game, Slot slot, bool whole_turn) {
  const Role& role = game.role(slot);
  if (game.rules.plan.commits) release_commitment(game, slot);
  if (role.holds_plays) release_held_plays(game, slot);
  if (role.discards_hand && whole_turn) move_pile(game, slot, Pile::hand, Pile::discard);
}

/// Gives the actor a bonus turn, if it is the first to be owed one.
void claim_bonus_turn(Game& game, Slot slot) {
  std::int32_t& owed = game.actor(slot)[Value::extra_turns];
  if (owed <= 0 || game.turn != 0) return;
  --owed;
  game.turn = only(slot);
}

/// `each(slots, step)` calls `step(Slot)` for some of the turn's members. A turn that `IsPlain` has
/// no phases or boosts.
template <bool IsPlain, class Each>
ATTRITION_FLATTEN Flow take_turn(Game& game, TurnFrame& turn, TurnFrame::Step from, Each each) {
  using Step = TurnFrame::Step;
  const bool is_plain = IsPlain || game.rules.plan.has_plain_turns;
  const bool bonus = turn.bonus;
  const bool whole = !(bonus && game.rules.speed.actions_only);
  const auto reach = [&](Step step) {
    if (!game.unsettled) [[likely]]
      return true;
    turn.step = step;
    return settle_changes(game);
  };

  if (!settle(game)) return Flow::on;
  switch (from) {
    case Step::open:
      game.acting = game.turn;
      if (!is_plain) end_boosts(game, Until::turn_start);
      each(game.turn, [&](Slot slot) { open_turn(game, slot, bonus); });
      if (!reach(Step::start)) break;
      [[fallthrough]];
    case Step::start:
      if (whole) each(game.turn, [&](Slot slot) { start_turn(game, slot); });
      if (!reach(Step::draw)) break;
      [[fallthrough]];
    case Step::draw:
      if (whole) each(game.acting, [&](Slot slot) { draw_for_turn(game, slot); });
      if (!is_plain && !reach(Step::first_phase)) break;
      [[fallthrough]];
    case Step::first_phase:
      if (!is_plain) begin_phase(game, turn, 0);
      turn.step = Step::act;
      if (!settle(game)) break;
      [[fallthrough]];
    case Step::act:
      if (game.acting != 0) return may_be_asked(game) ? Flow::ask : Flow::on;
      if (!is_plain) end_phases(game);
      each(game.turn, [&](Slot slot) { count_turn(game, slot, bonus, whole); });
      if (!reach(Step::discard)) break;
      [[fallthrough]];
    case Step::discard:
      if (!is_plain) end_boosts(game, Until::turn_end);
      each(game.turn, [&](Slot slot) {
        if (game.role(slot).clears_up) clear_up(game, slot, whole);
      });
      if (!reach(Step::move_on)) break;
      [[fallthrough]];
    case Step::move_on:
      if (game.rules.end.condition) [[unlikely]] {
        if (check_end_condition(game, game.turn != 0 ? game.turn : turn.members)) break;
      }
      each(game.turn, [&](Slot slot) {
        if (game.actor(slot).has_speed && !bonus) move_marker(game, slot);
      });
      game.turn = 0;
      each(turn.members & game.living, [&](Slot slot) { claim_bonus_turn(game, slot); });
      // A turn that ends as it starts asks for no action, and could otherwise be owed for ever.
      if (game.turn != 0 && game.spend()) {
        turn.step = Step::open;
        turn.bonus = true;
      } else {
        game.pop();
      }
  }
  return Flow::on;
}

/// Nearly every turn has one member, and is taken from its start or from its end. Then the compiler
/// drops the loops and the switch.
ATTRITION_FLATTEN Flow take_turn_from(Game& game, TurnFrame& turn, TurnFrame::Step from) {
  if ((turn.members & (turn.members - 1)) != 0 || !game.rules.plan.has_plain_turns) [[unlikely]]
    return resume(game, turn);
  const auto member = static_cast<Slot>(__builtin_ctz(turn.members));
  return take_turn<true>(game, turn, from, [member](Slots slots, auto step) {
    if (slots != 0) [[likely]]
      step(member);
  });
}

}  // namespace

ATTRITION_FLATTEN bool may_be_asked(Game& game) {
  if (game.rules.plan.checks_before_asking) [[unlikely]] {
    if (exhaust(game, game.among(game.acting, game.rules.rest_for))) return false;
    if (const Hooks* hooks = game.rules.plan.hooks) hooks->before_asking(game);
  }
  return game.acting != 0;
}

ATTRITION_FLATTEN Flow begin_turn(Game& game, Slots members) {
  game.turn = members;
  return take_turn_from(game, game.push(TurnFrame{.members = members}), TurnFrame::Step::open);
}

ATTRITION_FLATTEN void end_turn(Game& game) {
  take_turn_from(game, *game.top_if<TurnFrame>(), TurnFrame::Step::act);
}

ATTRITION_FLATTEN [[gnu::noinline]] Flow resume(Game& game, TurnFrame& turn) {
  return take_turn<false>(game, turn, turn.step, [&](Slots slots, auto step) {
    for (const Slot slot : game.each_of(slots)) step(slot);
  });
}

}  // namespace attrition::engine

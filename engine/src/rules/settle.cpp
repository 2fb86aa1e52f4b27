#include "rules/settle.hpp"

#include <algorithm>
#include <utility>

#include "machine/triggers.hpp"
#include "rules/endings.hpp"
#include "rules/mechanics/auras.hpp"
#include "rules/mechanics/missions.hpp"
#include "rules/mechanics/units.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

Slots falling(const Game& game) {
  Slots slots = 0;
  for (const Slot slot : game.each_of(game.living)) {
    const Actor& actor = game.actor(slot);
    if (actor[Value::hp] <= 0 || actor.mark != Word::none) slots |= only(slot);
  }
  return slots;
}

/// A vital actor takes its whole side with it.
[[gnu::noinline]] Slots with_dependants(Game& game, Slots fallen) {
  for (const Slot slot : game.each_of(fallen)) {
    if (!game.kind(slot).vital) continue;
    const Actor& vital = game.actor(slot);
    for (const Slot dependant :
         game.each_of(game.living_of(vital.side) & ~fallen & ~game.units())) {
      mark(game, dependant, cause_of(vital));
      fallen |= only(dependant);
    }
  }
  return fallen;
}

ATTRITION_FLATTEN [[gnu::noinline]] void go_out(Game& game, Slots fallen) {
  game.living &= ~fallen;
  game.waiting &= ~fallen;
  game.turn &= ~fallen;
  game.acting &= ~fallen;
  Sides lost_leader = 0;
  for (const Slot slot : game.each_of(fallen)) {
    Actor& actor = game.actor(slot);
    actor[Value::hp] = std::max(actor[Value::hp], 0);
    if ((lost_leader & only_side(actor.side)) == 0 &&
        (!actor.role->is_unit || game.kind(slot).vital))
      record_loss(game, actor.side, cause_of(actor));
    if (game.kind(slot).vital) lost_leader |= only_side(actor.side);
    if (game.logs(Event::Type::out))
      game.note({.type = Event::Type::out, .actor = game.name(slot), .word = cause_of(actor)});
  }
  game.falling = game.rules.timing.fall_together ? fallen : 0;
  for (const Slot slot : game.each_of(fallen)) fire(game, Trigger::out, slot);
  game.falling = 0;
  if (game.units() != 0) clear_up_units(game, fallen);
}

/// Runs the waiting rules with auras up to date before and after. False as for those rules.
[[gnu::noinline]] bool settle_extras(Game& game) {
  update_auras(game);
  while (game.queue_size > 0) {
    if (!run_waiting_rules(game)) return false;
    update_auras(game);
  }
  game.extras().newcomers = 0;
  return true;
}

}  // namespace

ATTRITION_FLATTEN [[gnu::noinline]] bool settle_changes(Game& game) {
  using Settled = Hooks::Settled;
  const Hooks* const hooks = game.rules.plan.hooks;
  bool may_be_over = false;
  while (true) {
    if (game.rules.plan.capacity.extras && !settle_extras(game)) [[unlikely]]
      return false;
    if (!run_waiting_rules(game)) return false;
    if (const Slots fallen = game.may_fall ? falling(game) : 0; fallen != 0) {
      go_out(game, with_dependants(game, fallen));
      continue;
    }
    may_be_over |= std::exchange(game.may_fall, false);
    const Settled settled = hooks != nullptr ? hooks->settle(game) : Settled::yes;
    if (settled == Settled::interrupted) return false;
    if (settled == Settled::yes) break;
  }
  if (may_be_over && hooks == nullptr) check_last_side(game);

  // Any change at all may complete a mission or matter to an aura, so with those the game is never
  // taken as settled.
  const bool has_missions = !game.rules.missions.empty();
  if (has_missions) check_missions(game);
  game.unsettled = has_missions || game.rules.plan.has_auras || game.over();
  return !game.over();
}

bool fell_with_its_leader(const Game& game, SideId side) {
  if (game.living_of(side) != 0) return false;
  bool had_one = false;
  for (const Slot slot : game.each_of(game.side(side).members)) had_one |= game.kind(slot).vital;
  return had_one;
}

void mark(Game& game, Slot slot, Word cause) {
  Actor& actor = game.actor(slot);
  if (actor.mark == Word::none) actor.mark = cause;
  game.unsettled = game.may_fall = true;
}

void mark_side(Game& game, SideId side, Word cause) {
  for (const Slot slot : game.each_of(game.living_of(side))) mark(game, slot, cause);
}

}  // namespace attrition::engine

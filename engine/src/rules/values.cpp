#include "rules/values.hpp"

#include <algorithm>

#include "machine/phrases.hpp"
#include "rules/mechanics/auras.hpp"
#include "rules/mechanics/karta.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

/// Where the bounds cross, the minimum holds.
std::int32_t within_bounds(const Game& game, Value value, Slot owner, std::int64_t number) {
  if (const ValuePlan& plan = game.rules.plan[value]; plan.has_fixed_bounds)
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(number, plan.min, plan.max));
  const Track& track = game.rules.track(value);
  if (is_readable(track.max, track.scope, owner))
    number = std::min<std::int64_t>(number, read(game, track.max, owner));
  if (is_readable(track.min, track.scope, owner))
    number = std::max<std::int64_t>(number, read(game, track.min, owner));
  return saturate(number, limits::stored);
}

/// Whom a track's `min`, `max` and `gain` are evaluated for.
Slot track_owner(const Game& game, Slot slot, Scope scope) {
  if (scope != Scope::side) return scope == Scope::actor ? slot : nobody;
  const Slot first = game.first_of(game.living_of(game.actor(slot).side));
  return first != nobody ? first : slot;
}

}  // namespace

std::int32_t stat_of(const Game& game, Slot slot, Value stat) {
  const Actor& actor = game.actor(slot);
  const std::int64_t total = actor[stat] + from_auras(game, slot, stat) +
                             (actor.has_karta ? karta_bonus(game, slot, stat) : 0);
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(total, 0, game.rules.stat_max));
}

Slots one_per_copy(const Game& game, Slots slots, Scope scope) {
  if (scope == Scope::actor) return slots;
  if (scope == Scope::game) return only(game.first_of(slots));
  Slots firsts = 0;
  for (SideId id = 0; id < game.side_count(); ++id)
    firsts |= only(game.first_of(slots & game.side(id).members));
  return firsts;
}

Slots holders_of(const Game& game, Slots slots, Value value) {
  const ValuePlan& plan = game.rules.plan[value];
  return one_per_copy(game, game.among(slots, plan.who), plan.scope);
}

[[gnu::noinline]] void note_change(const Game& game, Slot owner, Value value, std::int32_t before,
                                   std::int32_t now) {
  if (now == before) return;
  game.note({.type = Event::Type::change,
             .value = value,
             .actor = game.name(owner),
             .amount = now - before,
             .now = now});
}

[[gnu::noinline]] void change_value_slow_path(Game& game, Slot slot, Value value, From from,
                                              std::int64_t amount) {
  if (!has_value(game, slot, value)) return;
  const Scope scope = game.rules.plan[value].scope;
  const Slot owner = track_owner(game, slot, scope);
  std::int32_t& cell = track_cell(game, value, scope == Scope::side ? game.actor(slot).side : slot);
  const std::int32_t before = cell;
  std::int32_t now =
      within_bounds(game, value, owner, amount + (from == From::before ? before : 0));
  if (value == Value::hp) {
    now = std::min(now, game.actor(slot)[Value::max_hp]);
    store_hp(game, game.actor(slot), now, Word::effect);
  }
  cell = now;
  if (now != before) changed(game, owner, value, before, now);
  if (value == Value::max_hp && game.actor(slot)[Value::hp] > now)
    change_value_slow_path(game, slot, Value::hp, From::zero, now);
}

ATTRITION_FLATTEN [[gnu::noinline]] void gain_by_formula(Game& game, Slot slot, Value value,
                                                         std::int32_t amount, Word as_kind) {
  const ValuePlan& plan = game.rules.plan[value];
  if (!plan.is_on_every_actor && !has_value(game, slot, value)) return;
  const Slot owner = plan.is_on_every_actor ? slot : track_owner(game, slot, plan.scope);
  Context context = Context::of(owner);
  context.as_kind = as_kind;
  context.amount = amount;

  auto fitting = plan.gains.begin();
  while (fitting->as_kind != as_kind && fitting->as_kind != Word::none) ++fitting;
  const std::int32_t gained = Evaluator::rolling(game, context)(fitting->amount);
  if (game.logs(Event::Type::gain) && gained != amount) {
    const auto explain = game.rules.track(value).explain;
    game.note({.type = Event::Type::gain,
               .value = value,
               .actor = game.name(owner),
               .amount = amount,
               .now = gained,
               .figures = explain ? note_figures(game, *explain, context) : 0});
  }
  change_value(game, slot, value, From::before, gained);
}

void start_tracks(Game& game, Scope scope, Slot slot, SideId side) {
  const bool of_actor = scope == Scope::actor;
  const TrackStarts& starts = of_actor ? game.role(slot).starts : game.rules.plan[scope].starts;
  std::int32_t* const numbers =
      of_actor ? game.numbers(slot) : game.numbers(nobody) + (scope == Scope::side ? side : 0);

  for (const auto& [place, number] : starts.fixed) numbers[place] = number;
  for (const auto& [track, start] : starts.rolled) {
    const std::int32_t number = is_readable(start, scope, slot) ? roll(game, start, slot) : 0;
    numbers[game.rules.plan[track].place] = within_bounds(game, track, slot, number);
  }
}

}  // namespace attrition::engine

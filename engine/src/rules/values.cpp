#include "rules/values.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "machine/phrases.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/karta.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

/// Where the bounds cross, the minimum holds.
std::int32_t within_bounds(const Game& game, const Track& track, Slot owner, std::int64_t number) {
  if (is_readable(track.max, track.scope, owner))
    number = std::min<std::int64_t>(number, read(game, track.max, owner));
  if (is_readable(track.min, track.scope, owner))
    number = std::max<std::int64_t>(number, read(game, track.min, owner));
  return saturate(number, limits::stored);
}

[[gnu::always_inline]] inline void changed(Game& game, Slot owner, Value value, std::int32_t before,
                                           std::int32_t now) {
  if (now == before) return;
  if (game.log != nullptr) {
    game.note({.type = Event::Type::change,
               .value = value,
               .actor = game.name(owner),
               .amount = now - before,
               .now = now});
  }
  cross_thresholds(game, owner, value, before, now);
}

/// The copy of a track that an actor means by its name. The actor must have it.
std::int32_t& held_cell(const Game& game, Slot slot, Value track) {
  const bool of_side = game.rules.plan.track(track).scope == Scope::side;
  return track_cell(game, track, of_side ? game.actor(slot).side : slot);
}

/// Whom a track's `min`, `max` and `gain` are evaluated for.
Slot track_owner(const Game& game, Slot slot, Scope scope) {
  if (scope != Scope::side) return scope == Scope::actor ? slot : nobody;
  const Slot first = game.first_of(game.living_of(game.actor(slot).side));
  return first != nobody ? first : slot;
}

void store_built_in(Game& game, Slot slot, Value value, std::int64_t number) {
  Actor& actor = game.actor(slot);
  const std::int32_t before = actor[value];
  std::int32_t now = saturate(number, limits::stored);
  if (value == Value::armor || value == Value::mana) now = std::max(now, 0);
  if (value == Value::hp) {
    now = std::min(now, actor[Value::max_hp]);
    store_hp(game, actor, now, Word::effect);
  } else {
    actor[value] = now;
  }
  changed(game, slot, value, before, now);
  if (value == Value::max_hp && actor[Value::hp] > now) store_built_in(game, slot, Value::hp, now);
}

/// Makes a value `outcome_of(before, owner)`, within its bounds, if the actor has it.
template <class Outcome>
[[gnu::always_inline]] inline void change_value(Game& game, Slot slot, Value value,
                                                Outcome outcome_of) {
  if (!is_track(value))
    return store_built_in(game, slot, value, outcome_of(game.actor(slot)[value], slot));
  if (!has_value(game, slot, value)) return;

  const TrackPlan& plan = game.rules.plan.track(value);
  std::int32_t& cell = held_cell(game, slot, value);
  const Slot owner = track_owner(game, slot, plan.scope);
  const std::int32_t before = cell;
  const std::int64_t number = outcome_of(before, owner);
  cell = plan.has_fixed_bounds
             ? static_cast<std::int32_t>(std::clamp<std::int64_t>(number, plan.min, plan.max))
             : within_bounds(game, game.rules.track(value), owner, number);
  changed(game, owner, value, before, cell);
}

/// What the track's `gain` makes of an amount.
std::int32_t gain(Game& game, Slot owner, Value value, std::int32_t amount, Word as_kind) {
  const Track& track = game.rules.track(value);
  Context context = Context::of(owner);
  context.as_kind = as_kind;
  context.amount = amount;
  const Evaluator read = Evaluator::rolling(game, context);
  const std::vector<GainFormula>& formulas = game.rules.plan.formulas.of_gain[track_index(value)];
  auto fitting = formulas.begin();
  while (fitting != formulas.end() && fitting->as_kind != as_kind && fitting->as_kind != Word::none)
    ++fitting;
  const std::int32_t gained =
      fitting != formulas.end() ? read(fitting->formula) : read(*track.gain);
  if (game.log != nullptr && gained != amount) {
    game.note({.type = Event::Type::gain,
               .value = value,
               .actor = game.name(owner),
               .amount = amount,
               .now = gained,
               .figures = track.explain ? note_figures(game, *track.explain, context) : 0});
  }
  return gained;
}

}  // namespace

std::int32_t value_of(const Game& game, Slot slot, Value value) {
  if (!is_track(value)) return game.actor(slot)[value];
  return has_value(game, slot, value) ? held_cell(game, slot, value) : 0;
}

std::int32_t stat_of(const Game& game, Slot slot, Value stat) {
  const Actor& actor = game.actor(slot);
  const std::int64_t total = actor[stat] + (actor.has_karta ? karta_bonus(game, slot, stat) : 0);
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(total, 0, game.rules.stat_max));
}

Slots one_per_copy(const Game& game, Slots slots, Scope scope) {
  if (scope == Scope::actor) return slots;
  if (scope == Scope::game) return only(game.first_of(slots));
  Slots firsts = 0;
  for (SideId id = 0; id < game.side_count(); ++id) {
    firsts |= only(game.first_of(slots & game.side(id).members));
  }
  return firsts;
}

Slots holders_of(const Game& game, Slots slots, Value value) {
  if (!is_track(value)) return slots;
  const Track& track = game.rules.track(value);
  return one_per_copy(game, game.among(slots, track.who), track.scope);
}

void assign(Game& game, Slot slot, Value value, std::int64_t number) {
  change_value(game, slot, value, [=](std::int64_t /*before*/, Slot /*owner*/) { return number; });
}

void increase(Game& game, Slot slot, Value value, std::int32_t amount, Word as_kind) {
  change_value(game, slot, value, [&](std::int64_t before, Slot owner) {
    const bool reshaped = is_track(value) && amount > 0 && game.rules.plan.track(value).has_gain;
    return before + (reshaped ? gain(game, owner, value, amount, as_kind) : amount);
  });
}

void decrease(Game& game, Slot slot, Value value, std::int32_t amount) {
  change_value(game, slot, value,
               [=](std::int64_t before, Slot /*owner*/) { return before - amount; });
}

void start_tracks(Game& game, Scope scope, Slot slot, SideId side) {
  const auto start_of = [&](Value value) {
    if (scope == Scope::actor) {
      for (const TrackStart& own : game.kind(slot).tracks) {
        if (own.track == value) return Expr{own.start};
      }
    }
    return game.rules.track(value).start;
  };
  const bool has_own_starts = scope == Scope::actor && !game.kind(slot).tracks.empty();
  // Constants first, so that a start may read another track whatever their ids.
  for (const bool constants : {true, false}) {
    for (int index = 0; const TrackPlan& plan : game.rules.plan.tracks) {
      const Value value = track_value(index++);
      if (plan.scope != scope || (plan.starts_at_zero && !has_own_starts)) continue;
      if (scope == Scope::actor && !has_value(game, slot, value)) continue;
      const Track& track = game.rules.track(value);
      const Expr start = start_of(value);
      const bool is_fixed =
          start.is_constant() && track.min.is_constant() && track.max.is_constant();
      if (is_fixed != constants) continue;
      const std::int32_t number = is_readable(start, scope, slot) ? roll(game, start, slot) : 0;
      track_cell(game, value, scope == Scope::side ? side : slot) =
          within_bounds(game, track, slot, number);
    }
  }
}

}  // namespace attrition::engine

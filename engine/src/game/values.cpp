#include "game/values.hpp"

#include <algorithm>

#include "game/mechanics/karta.hpp"
#include "game/phrases.hpp"
#include "game/reader.hpp"
#include "game/triggers.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

/// Where the bounds cross, the minimum holds.
std::int32_t within_bounds(const Game& game, const Track& track, Slot owner, std::int64_t number) {
  // A side with no actor yet has nobody to read a bound for.
  const bool readable = owner != nobody || track.scope == Scope::game;
  if (readable || track.max.is_constant())
    number = std::min<std::int64_t>(number, read(game, track.max, owner));
  if (readable || track.min.is_constant())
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
struct HeldTrack {
  HeldTrack(const Game& game, Slot slot, Value track)
      : value(track),
        plan(game.rules.plan.track(track)),
        cell(track_cell(game, track, plan.scope == Scope::side ? game.actor(slot).side : slot)),
        owner(track_owner(game, slot, plan.scope)) {}

  Value value;
  const TrackPlan& plan;
  std::int32_t& cell;
  Slot owner;
};

[[gnu::always_inline]] inline void store(Game& game, const HeldTrack& track, std::int64_t number) {
  const std::int32_t before = track.cell;
  track.cell = track.plan.has_fixed_bounds
                   ? static_cast<std::int32_t>(
                         std::clamp<std::int64_t>(number, track.plan.min, track.plan.max))
                   : within_bounds(game, game.rules.track(track.value), track.owner, number);
  changed(game, track.owner, track.value, before, track.cell);
}

/// What the track's `gain` makes of an amount.
std::int32_t gain(Game& game, Slot owner, Value value, std::int32_t amount, Word as_kind) {
  const Track& track = game.rules.track(value);
  Context context = Context::of(owner);
  context.as_kind = as_kind;
  context.amount = amount;
  const Reader read = Reader::rolling(game, context);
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
  return has_value(game, slot, value) ? HeldTrack(game, slot, value).cell : 0;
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

Slot track_owner(const Game& game, Slot slot, Scope scope) {
  if (scope != Scope::side) return scope == Scope::actor ? slot : nobody;
  const Slot first = game.first_of(game.living_of(game.actor(slot).side));
  return first != nobody ? first : slot;
}

void assign(Game& game, Slot slot, Value value, std::int64_t number) {
  if (is_track(value)) {
    if (has_value(game, slot, value)) store(game, {game, slot, value}, number);
    return;
  }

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
  if (value == Value::max_hp && actor[Value::hp] > now) assign(game, slot, Value::hp, now);
}

void increase(Game& game, Slot slot, Value value, std::int32_t amount, Word as_kind) {
  if (!is_track(value))
    return assign(game, slot, value, std::int64_t{game.actor(slot)[value]} + amount);
  if (!has_value(game, slot, value)) return;
  const HeldTrack track(game, slot, value);
  if (amount > 0 && track.plan.has_gain) amount = gain(game, track.owner, value, amount, as_kind);
  store(game, track, std::int64_t{track.cell} + amount);
}

void decrease(Game& game, Slot slot, Value value, std::int32_t amount) {
  if (!is_track(value))
    return assign(game, slot, value, std::int64_t{game.actor(slot)[value]} - amount);
  if (!has_value(game, slot, value)) return;
  const HeldTrack track(game, slot, value);
  store(game, track, std::int64_t{track.cell} - amount);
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
      const bool readable = start.is_constant() || slot != nobody || scope == Scope::game;
      track_cell(game, value, scope == Scope::side ? side : slot) =
          within_bounds(game, track, slot, readable ? roll(game, start, slot) : 0);
    }
  }
}

}  // namespace attrition::engine

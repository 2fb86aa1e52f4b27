#include "game/values.hpp"

#include <algorithm>

#include "game/mechanics/karta.hpp"
#include "game/phrases.hpp"
#include "game/reader.hpp"
#include "game/triggers.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

std::int32_t& cell_of(const Game& game, Slot slot, Value track) {
  const bool of_side = game.rules.track(track).scope == Scope::side;
  return track_cell(game, track, of_side ? game.actor(slot).side : slot);
}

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

void changed(Game& game, Slot owner, Value value, std::int32_t before, std::int32_t now) {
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

void assign_track(Game& game, Slot slot, Value value, std::int64_t number) {
  if (!has_value(game, slot, value)) return;
  const Track& track = game.rules.track(value);
  const Slot owner = track_owner(game, slot, track.scope);
  std::int32_t& cell = cell_of(game, slot, value);
  const std::int32_t before = cell;
  cell = within_bounds(game, track, owner, number);
  changed(game, owner, value, before, cell);
}

}  // namespace

std::int32_t value_of(const Game& game, Slot slot, Value value) {
  if (!is_track(value)) return game.actor(slot)[value];
  return has_value(game, slot, value) ? cell_of(game, slot, value) : 0;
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
  if (is_track(value)) return assign_track(game, slot, value, number);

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
  if (amount > 0 && is_track(value) && has_value(game, slot, value)) {
    if (const Track& track = game.rules.track(value); track.gain) {
      Context context = Context::of(track_owner(game, slot, track.scope));
      context.as_kind = as_kind;
      context.amount = amount;
      amount = Reader::rolling(game, context)(*track.gain);
      if (game.log != nullptr && amount != context.amount) {
        game.note({.type = Event::Type::gain,
                   .value = value,
                   .actor = game.name(context.self),
                   .amount = context.amount,
                   .now = amount,
                   .figures = track.explain ? note_figures(game, *track.explain, context) : 0});
      }
    }
  }
  assign(game, slot, value, std::int64_t{value_of(game, slot, value)} + amount);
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
  // Constants first, so that a start may read another track whatever their ids.
  for (const bool constants : {true, false}) {
    for (std::size_t index = 0; index < game.rules.tracks.size(); ++index) {
      const Track& track = game.rules.tracks[index];
      const Value value = track_value(static_cast<int>(index));
      if (track.scope != scope || (scope == Scope::actor && !has_value(game, slot, value)))
        continue;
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

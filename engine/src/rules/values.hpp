#pragma once

#include <cstdint>

#include "state/game.hpp"

// Reading and changing actors' values and tracks. `slot` may be `nobody` for a game's track.

namespace attrition::engine {

/// Whether the actor is within the track's `who`. Everyone has the built-in values.
inline bool has_value(const Game& game, Slot slot, Value value) {
  return !is_track(value) || slot == nobody || game.in_cast(game.rules.plan.track(value).who, slot);
}

/// Where a track is kept. `owner` is a Slot or a SideId, as its scope is actor or side.
inline std::int32_t& track_cell(const Game& game, Value track, std::uint8_t owner) {
  const TrackPlan& plan = game.rules.plan.track(track);
  if (plan.scope == Scope::actor) return game.numbers(owner)[plan.place];
  return game.shared_tracks()[plan.place + (plan.scope == Scope::side ? owner : 0)];
}

/// As stored: a stat's base, or 0 for a track that the actor lacks.
std::int32_t value_of(const Game& game, Slot slot, Value value);

/// Strength, spirit or speed as it reads: with Karta added, from 0 to `[stats] max`.
std::int32_t stat_of(const Game& game, Slot slot, Value stat);

/// One of `slots` for each copy of something of this scope, the first in seat order.
Slots one_per_copy(const Game& game, Slots slots, Scope scope);
/// The same for a value, among those who have it.
Slots holders_of(const Game& game, Slots slots, Value value);

/// Whether a key of a track of this scope can be evaluated for `owner`. A side with no actor, such
/// as a dungeon's between fights, has nobody to read it for.
constexpr bool is_readable(Expr key, Scope scope, Slot owner) {
  return key.is_constant() || owner != nobody || scope == Scope::game;
}

/// `=`: keeps the value within its bounds, and tells the thresholds.
void assign(Game& game, Slot slot, Value value, std::int64_t number);

/// `+=`, which a track's `gain` reshapes.
void increase(Game& game, Slot slot, Value value, std::int32_t amount, Word as_kind);

/// `-=`, and paying.
void decrease(Game& game, Slot slot, Value value, std::int32_t amount);

/// Stores hp, and remembers the cause if this takes it to 0 or less. Tells no rule.
inline void store_hp(Game& game, Actor& actor, std::int32_t hp, Word cause) {
  if (hp <= 0 && actor[Value::hp] > 0) {
    actor.fall = cause;
    game.unsettled = game.may_fall = true;
  }
  actor[Value::hp] = hp;
}

/// Adds one to a counter that saturates like any stored value.
inline void count_one(std::int32_t& counter) { counter += counter < limits::stored ? 1 : 0; }

/// Gives the tracks of this scope, which must be at 0, their starts: an actor's, its side's, or the
/// game's.
void start_tracks(Game& game, Scope scope, Slot slot, SideId side);

}  // namespace attrition::engine

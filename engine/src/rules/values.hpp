#pragma once

#include <algorithm>

#include "machine/triggers.hpp"

// Reading and changing actors' values and tracks. `slot` may be `nobody` for a game's track.

namespace attrition::engine {

/// Whether the actor is within the track's `who`. Everyone has the built-in values.
inline bool has_value(const Game& game, Slot slot, Value value) {
  return (only(slot) & ~game.members(game.rules.plan[value].who)) == 0;
}

/// Where a value is kept. `owner` is a Slot or a SideId, as its scope is actor or side.
template <class AnyGame>
auto& track_cell(AnyGame& game, Value track, std::uint8_t owner) {
  const ValuePlan& plan = game.rules.plan[track];
  if (plan.scope == Scope::actor) return game.numbers(owner)[plan.place];
  return game.numbers(nobody)[plan.place + (plan.scope == Scope::side ? owner : 0)];
}

/// As stored: a stat's base, or 0 for a track that the actor lacks.
inline std::int32_t value_of(const Game& game, Slot slot, Value value) {
  if (!has_value(game, slot, value)) return 0;
  const bool of_side = game.rules.plan[value].scope == Scope::side;
  return track_cell(game, value, of_side ? game.actor(slot).side : slot);
}

/// Strength, spirit or speed as it reads: with Karta and auras added, from 0 to `[stats] max`.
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

/// Whether a change starts from what the value was, or from 0.
enum class From : std::uint8_t { zero, before };

void change_value_slow_path(Game& game, Slot slot, Value value, From from, std::int64_t amount);
void gain_by_formula(Game& game, Slot slot, Value value, std::int32_t amount, Word as_kind);
void note_change(const Game& game, Slot owner, Value value, std::int32_t before, std::int32_t now);

/// Tells the log and the thresholds.
inline void changed(Game& game, Slot owner, Value value, std::int32_t before, std::int32_t now) {
  if (game.logs(Event::Type::change)) note_change(game, owner, value, before, now);
  cross_thresholds(game, owner, value, before, now);
}

/// Changes a value that the actor has, and keeps it within its bounds.
inline void change_value(Game& game, Slot slot, Value value, From from, std::int64_t amount) {
  const ValuePlan& plan = game.rules.plan[value];
  Slot owner = slot;
  if (!plan.is_on_every_actor) {
    if (!plan.is_plain) return change_value_slow_path(game, slot, value, from, amount);
    if (!has_value(game, slot, value)) return;
    if (plan.scope == Scope::game) owner = nobody;
  }

  std::int32_t& cell = game.numbers(owner)[plan.place];
  const std::int32_t before = cell;
  const std::int64_t number = amount + (from == From::before ? before : 0);
  const auto now = static_cast<std::int32_t>(
      std::min<std::int64_t>(std::max<std::int64_t>(number, plan.min), plan.max));
  cell = now;
  changed(game, owner, value, before, now);
}

/// `=`.
inline void assign(Game& game, Slot slot, Value value, std::int64_t number) {
  change_value(game, slot, value, From::zero, number);
}

/// `+=`, through the track's `gain` if it has one.
inline void increase(Game& game, Slot slot, Value value, std::int32_t amount, Word as_kind) {
  if (game.rules.plan[value].has_gain && amount > 0)
    return gain_by_formula(game, slot, value, amount, as_kind);
  change_value(game, slot, value, From::before, amount);
}

/// `-=`, and paying.
inline void decrease(Game& game, Slot slot, Value value, std::int32_t amount) {
  change_value(game, slot, value, From::before, -std::int64_t{amount});
}

/// Stores hp, and remembers the cause if this takes it to 0 or less. Tells no rule.
inline void store_hp(Game& game, Actor& actor, std::int32_t hp, Word cause) {
  if (hp <= 0 && actor[Value::hp] > 0) [[unlikely]] {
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

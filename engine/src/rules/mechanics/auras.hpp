#pragma once

#include "state/game.hpp"

namespace attrition::engine {

// Auras. What they give each actor is kept in the state, and is worked out afresh when the game
// settles and when an effect brings in or takes away an actor, a card or a keyword.

void work_out_auras(Game& game);

inline void update_auras(Game& game) {
  if (game.rules.plan.has_auras) [[unlikely]]
    work_out_auras(game);
}

/// What auras add to a stat or to `max_hp`. A stat's base leaves it out; `max_hp` includes it.
inline std::int32_t from_auras(const Game& game, Slot slot, Value value) {
  if (!game.rules.plan.has_auras) return 0;
  static_assert(aura_values[0] == Value::strength && aura_values[3] == Value::max_hp);
  const int index =
      is_stat(value) ? static_cast<int>(value) - static_cast<int>(Value::strength) : 3;
  return game.numbers(slot)[game.rules.plan.cells.aura_value(index)];
}

}  // namespace attrition::engine

#pragma once

#include <algorithm>
#include <cstdint>

#include "machine/evaluator.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/game.hpp"

namespace attrition::engine {

constexpr std::int32_t mana_income(std::int64_t start, std::int64_t growth, std::int64_t max,
                                   std::int32_t turns) {
  return saturate(std::min(max, start + growth * turns), limits::stored);
}

inline void collect_income(Actor& actor, bool carry) {
  actor[Value::mana] =
      std::clamp(actor.income + (carry ? actor[Value::mana] : 0), 0, limits::stored);
}

/// Income grows with each regular turn; a bonus turn gets the same as the turn before it.
inline void gain_mana(Game& game, Slot slot, bool bonus_turn) {
  Actor& actor = game.actor(slot);
  const ManaSettings& mana = game.kind(slot).mana;
  if (!bonus_turn) {
    const std::int64_t start = roll(game, mana.start, slot);
    const std::int64_t growth = roll(game, mana.growth, slot);
    const std::int64_t max = roll(game, mana.max, slot);
    actor.income = mana_income(start, growth, max, actor[Value::turns]);
  }
  collect_income(actor, mana.carry);
}

}  // namespace attrition::engine

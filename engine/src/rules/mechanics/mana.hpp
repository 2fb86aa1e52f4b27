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

[[gnu::noinline]] inline std::int32_t roll_income(Game& game, Slot slot) {
  const Role& role = game.role(slot);
  const std::int64_t start = roll(game, role.mana_start, slot);
  const std::int64_t growth = roll(game, role.mana_growth, slot);
  const std::int64_t max = roll(game, role.mana_max, slot);
  return mana_income(start, growth, max, game.actor(slot)[Value::turns]);
}

/// Income grows with each regular turn; a bonus turn gets the same as the turn before it.
inline void gain_mana(Game& game, Slot slot, bool bonus_turn) {
  Actor& actor = game.actor(slot);
  const Role& role = game.role(slot);
  if (!bonus_turn) {
    actor.income = role.has_fixed_income
                       ? mana_income(role.mana_start.constant, role.mana_growth.constant,
                                     role.mana_max.constant, actor[Value::turns])
                       : roll_income(game, slot);
  }
  const std::int32_t carried = role.carries_mana ? actor[Value::mana] : 0;
  actor[Value::mana] = std::clamp(actor.income + carried, 0, limits::stored);
}

}  // namespace attrition::engine

#pragma once

#include <algorithm>
#include <cstdint>

#include "game/game.hpp"
#include "game/reader.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {

/// Income grows with each regular turn; a bonus turn gets the same as the turn before it.
inline void gain_mana(Game& game, Slot slot, bool bonus_turn) {
  Actor& actor = game.actor(slot);
  const ManaSettings& mana = game.kind(slot).mana;
  if (!bonus_turn) {
    const std::int64_t start = roll(game, mana.start, slot);
    const std::int64_t growth = roll(game, mana.growth, slot);
    const std::int64_t max = roll(game, mana.max, slot);
    actor.income = saturate(std::min(max, start + growth * actor[Value::turns]), limits::stored);
  }
  actor[Value::mana] =
      std::clamp(actor.income + (mana.carry ? actor[Value::mana] : 0), 0, limits::stored);
}

}  // namespace attrition::engine

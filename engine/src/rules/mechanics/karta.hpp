#pragma once

#include <cstdint>

#include "state/game.hpp"

// Karta: equipment that adds to stats and shields its bearer, who bleeds once a hit gets through.

namespace attrition::engine {

/// What the actor's equipped cards add to a stat.
std::int64_t karta_bonus(const Game& game, Slot slot, Value stat);

/// Wears down the victim's shields, and returns what is left of the hit.
std::int32_t wear_down_shields(Game& game, Wound hit);

void start_bleeding(Game& game, Slot slot);

/// At the start of its turn, a bleeding actor loses hp.
void bleed(Game& game, Slot slot);

}  // namespace attrition::engine

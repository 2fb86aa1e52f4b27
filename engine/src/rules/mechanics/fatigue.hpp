#pragma once

#include <cstdint>

#include "state/game.hpp"

namespace attrition::engine {

/// The hit that the actor's next failed draw would bring, before armor.
std::int32_t next_fatigue(const Game& game, Slot slot);

/// A draw has found no card: the counter rises, and the actor takes the hit.
void suffer_fatigue(Game& game, Slot slot);

}  // namespace attrition::engine

#pragma once

#include <cstdint>

#include "state/game.hpp"

// Hits and heals. A hit is met, which may leave a wound; the wound may be negated, or it lands.

namespace attrition::engine {

/// Lets modifiers, armor and Karta have their share of a hit, and returns what is left for hp.
std::int32_t meet(Game& game, const Wound& hit);

/// Takes the wound's hp, and fires what follows.
void land(Game& game, const Wound& wound);

/// A hit that cannot be negated and that nobody dealt, unless it says so.
void suffer(Game& game, Wound hit);

void heal(Game& game, Slot healed, Slot healer, std::int32_t amount, Word as_kind = Word::none);

}  // namespace attrition::engine

#pragma once

#include <cstdint>

#include "state/game.hpp"

// Hits and heals. A hit is met, which may leave a wound; the wound may be negated, or it lands.

namespace attrition::engine {

/// What the modifiers make of a hit.
std::int32_t modify(Game& game, const Wound& hit);

/// Lets armor and Karta have their share of it, and returns what is left for hp.
std::int32_t absorb(Game& game, const Wound& hit);

/// Both.
inline std::int32_t meet(Game& game, Wound hit) {
  hit.amount = modify(game, hit);
  return absorb(game, hit);
}

/// Takes the wound's hp, and fires what follows.
void land(Game& game, const Wound& wound);

/// A hit that cannot be negated and that nobody dealt, unless it says so.
void suffer(Game& game, Wound hit);

void heal(Game& game, Slot healed, Slot healer, std::int32_t amount, Word as_kind = Word::none);

}  // namespace attrition::engine

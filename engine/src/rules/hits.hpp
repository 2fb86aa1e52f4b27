#pragma once

#include <cstdint>

#include "state/game.hpp"

// Hits and heals. Modifiers, armor and shields reduce a hit. What is left is a wound, which takes
// hp unless it is negated.

namespace attrition::engine {

/// What the modifiers make of a hit.
std::int32_t modify(Game& game, const Wound& hit);

/// Spends armor and shields on it, and returns what is left for hp.
std::int32_t absorb(Game& game, const Wound& hit);

/// modify(), and then absorb().
inline std::int32_t reduce_hit(Game& game, Wound hit) {
  hit.amount = modify(game, hit);
  return absorb(game, hit);
}

/// Takes the wound's hp, and fires what follows.
void land(Game& game, const Wound& wound);

/// A hit from the rules themselves, such as fatigue, which cannot be negated or answered.
void suffer(Game& game, Wound hit);

void heal(Game& game, Slot healed, Slot healer, std::int32_t amount, Word as_kind = Word::none);

}  // namespace attrition::engine

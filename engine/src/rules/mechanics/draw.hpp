#pragma once

#include <cstdint>

#include "state/game.hpp"

// Drawing cards, and what becomes of a draw that finds none.

namespace attrition::engine {

/// The opening hand. It stops at an empty deck, ignores the hand limit and fires nothing.
void deal(Game& game, Slot slot);

void draw(Game& game, Slot slot, std::int32_t count);

/// What the actor's next draw from an empty deck would do, given its reshuffles so far.
inline WhenEmpty when_empty(const Game& game, Slot slot) {
  const DrawSettings& settings = game.kind(slot).draw;
  const bool used_up = recycles(settings.when_empty) &&
                       game.actor(slot)[Value::reshuffles] >= settings.max_reshuffles;
  return used_up ? settings.after_reshuffles : settings.when_empty;
}

}  // namespace attrition::engine

#pragma once

#include <cstdint>

#include "state/game.hpp"

// Drawing cards, and what becomes of a draw that finds none.

namespace attrition::engine {

/// The opening hand. It stops at an empty deck, ignores the hand limit and fires nothing.
void deal(Game& game, Slot slot);

void draw(Game& game, Slot slot, std::int32_t count);

/// What the actor's next draw from an empty deck would do, given its reshuffles so far.
WhenEmpty when_empty(const Game& game, Slot slot);

}  // namespace attrition::engine

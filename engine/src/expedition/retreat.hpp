#pragma once

#include "expedition/expedition.hpp"

// Partial failure: the party keeps its loot and its lives, and pays a stated price.

namespace attrition::engine {

/// Those who cannot walk and whom nobody is left to carry. The first in seat order are carried.
Slots left_behind(const Game& game);

/// Pays the price. The expedition ends once the game has settled.
void retreat(Game& game, Slot caller);

}  // namespace attrition::engine

#pragma once

#include "state/game.hpp"

// `refill_from`: a modifier deck that is reshuffled when it runs out, a market that is kept full.

namespace attrition::engine {

/// How many cards the pile would gain by running out and being refilled.
int cards_in_reserve(const Game& game, Spot spot);

/// If the pile is empty, has `refill_from` and no `size`, shuffles that other pile into it.
void refill_if_empty(Game& game, Spot spot);

/// Tops every pile that has a `size` up to it.
void restock_markets(Game& game);

}  // namespace attrition::engine

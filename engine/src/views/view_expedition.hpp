#pragma once

#include "document/node.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// The whole map, as `attrition dungeon` writes it. The game must have a dungeon.
Node whole_map(const Game& game);

/// A view's `expedition`: only what the party has learnt, whoever is looking.
Node expedition_node(const Game& game);

}  // namespace attrition::engine

#pragma once

#include <cstdint>

#include "game/action.hpp"
#include "game/game.hpp"

namespace attrition::engine {

/// Sets the table afresh, and plays on until someone must act or the game is over.
void start(Game& game, std::uint64_t seed);

/// Takes a legal action, and plays on likewise.
void apply(Game& game, Action action);

}  // namespace attrition::engine

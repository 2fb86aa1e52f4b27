#pragma once

#include "bots/worths.hpp"

namespace attrition::engine {

/// How well placed a side is: what it has, less what the others have.
Worth standing(const Game& game, const Worths& worths, SideId side);

/// What the side has of whatever decides the game when time is called.
Worth points_of(const Game& game, const Worths& worths, SideId side);

/// 1 once the side has got what it wants, -1 once it cannot, and otherwise 0.
int outcome(const Game& game, const Worths& worths, SideId side);

/// The side's `goal` just now; 0 if it has none, or is only out to prolong the game.
/// A side with nobody left has done as badly as it can.
std::int32_t goal_of(const Game& game, const Worths& worths, SideId side);

/// What an actor has left to spend this turn. It will not keep, so it is no part of its standing.
Worth purse_of(const Game& game, const Worths& worths, Slot slot);

}  // namespace attrition::engine

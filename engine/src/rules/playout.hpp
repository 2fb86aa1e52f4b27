#pragma once

#include <vector>

#include "state/action.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

/// While one of `sides` is to act, takes `legal[generator.below(legal.size())]`. True if it stops
/// because another side is to act, false if the game is over. `legal` is only scratch space.
bool play_at_random(Game& game, Sides sides, Generator& generator, std::vector<Action>& legal);

}  // namespace attrition::engine

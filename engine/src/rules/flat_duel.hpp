#pragma once

#include "state/game.hpp"
#include "state/luck.hpp"

// Two plain actors alone at the table (ruleset/flat.hpp) are played at random without the list of
// actions, the interpreter or the frames. The game is the same as it would be with them.

namespace attrition::engine {

/// Takes actions for `sides`, one of which must be to act, until one needs the general machinery.
/// False if the first did. The ruleset must have a flat deck.
bool play_flat_duel(Game& game, Sides sides, Generator& generator);

}  // namespace attrition::engine

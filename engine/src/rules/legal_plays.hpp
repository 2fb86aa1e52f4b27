#pragma once

#include <vector>

#include "state/action.hpp"
#include "state/game.hpp"

// Which plays and abilities are legal for an actor whose turn it is. Listing and objecting ask the
// same questions, so they cannot disagree.

namespace attrition::engine {

/// For a `play`, `equip`, `sacrifice` or `use`.
Objection play_objection(const Game& game, Action action);

/// Appends the actor's legal plays, then its legal abilities. True if there was a play.
bool list_plays(const Game& game, Slot slot, std::vector<Action>& actions);

/// Whether any card can be played, equipped or sacrificed.
bool can_play(const Game& game, Slot slot);
bool can_use_ability(const Game& game, Slot slot);

}  // namespace attrition::engine

#pragma once

#include <vector>

#include "rules/menu.hpp"
#include "state/action.hpp"
#include "state/objection.hpp"

namespace attrition::engine {

/// Who is being asked: in a shared turn, the first of those acting. `nobody` once the game is over.
Slot to_act(const Game& game);

/// Why the action is not legal now, or no objection. Its ids, mode and slots must exist.
Objection objection(const Game& game, Action action);

/// Replaces `actions` with every action to which there is no objection, the clocks' excepted. The
/// order is fixed, and does not depend on the order of any pile. Empty only once the game is over.
void list_legal(const Game& game, std::vector<Action>& actions);

/// Adds the same actions to a menu.
void offer_legal(const Game& game, Menu& menu);

}  // namespace attrition::engine

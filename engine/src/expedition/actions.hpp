#pragma once

#include <vector>

#include "rules/menu.hpp"
#include "state/action.hpp"
#include "state/objection.hpp"

// The actions of an expedition and of its town: why not, which, and taking them.

namespace attrition::engine {

/// For an action that is_expedition(), or for any action in town.
Objection expedition_objection(const Game& game, Action action);

/// Appends every such action that a player might try just now, legal or not.
void list_expedition_options(const Game& game, std::vector<Action>& actions);

/// Adds the legal ones.
void offer_expedition_actions(const Game& game, Menu& menu);

void take_expedition_action(Game& game, Action action);

}  // namespace attrition::engine

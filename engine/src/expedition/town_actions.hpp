#pragma once

#include <vector>

#include "rules/menu.hpp"
#include "state/action.hpp"
#include "state/objection.hpp"

// Which actions are legal in town. Offering tests the whole roster at once; objecting goes through
// the same terms one by one, to say which fails.

namespace attrition::engine {

Objection town_objection(const Game& game, Action action);

/// Appends every action that the town has, legal or not.
void list_town_options(const Game& game, std::vector<Action>& actions);

/// Adds the legal ones.
void offer_town_actions(const Game& game, Menu& menu);

}  // namespace attrition::engine

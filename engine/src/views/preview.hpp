#pragma once

#include <string>
#include <vector>

#include "state/action.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// What a legal action costs and does, in a few short lines. It tries the action on samples of what
/// the acting side observes, and tells only what they agree on.
std::vector<std::string> preview_of(const Game& game, Action action);

}  // namespace attrition::engine

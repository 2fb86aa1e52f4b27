#pragma once

#include "state/hooks.hpp"

namespace attrition::engine {

/// What attaches an expedition, and a campaign's town, to a game.
const Hooks& expedition_hooks();

}  // namespace attrition::engine

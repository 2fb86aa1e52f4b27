#pragma once

#include <cstdint>

#include "state/game.hpp"

// The interpreter. An effect runs on C++'s stack, and moves into the state only if it must pause.

namespace attrition::engine {

/// False if it has paused for a choice, leaving frames on top to finish it, or the game is over.
bool run_effect(Game& game, Effect effect, const Context& context, Origin origin);

/// Runs a modifier's effect, which cannot pause, and returns what it makes of `amount`.
std::int32_t run_modifier(Game& game, RuleId rule, const Context& context);

Flow resume(Game& game, EffectFrame& frame);

}  // namespace attrition::engine

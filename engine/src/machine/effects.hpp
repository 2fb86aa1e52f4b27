#pragma once

#include "state/game.hpp"

// Running effects. One runs on C++'s stack, and moves into the state only if it must pause.

namespace attrition::engine {

/// False if it has paused for a choice, leaving frames on top to finish it, or the game is over.
bool run_effect(Game& game, const Routine& effect, const Context& context, Origin origin);

/// The same, with a copy of the machine for each caller: only for the busiest.
bool run_effect_inline(Game& game, const Routine& effect, const Context& context, Origin origin);

/// Runs a modifier's effect, which cannot pause, and returns what it makes of `amount`.
std::int32_t run_modifier(Game& game, RuleId rule, const Context& context);

/// The same for an effect that changes nothing else, such as a `paying` rule's.
std::int32_t work_out_amount(const Game& game, const Routine& effect, const Context& context);

/// Whether another play or effect may begin inside those under way. If not, the game runs away.
bool has_room_to_nest(Game& game);

Flow resume(Game& game, EffectFrame& frame);

}  // namespace attrition::engine

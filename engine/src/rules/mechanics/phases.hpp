#pragma once

#include <optional>

#include "state/game.hpp"

namespace attrition::engine {

// `[turn] phases`. A shared turn has those of its first member.

/// Nothing, except while the plays of a turn that has phases are under way.
inline std::optional<PhaseId> current_phase(const Game& game) {
  if (game.rules.phases.empty()) return std::nullopt;
  const std::int32_t cell = game.numbers(nobody)[game.rules.plan.cells.phase];
  return cell > 0 ? std::optional<PhaseId>(cell - 1) : std::nullopt;
}

/// The phase that `next` would begin, while the turn is the top frame.
std::optional<PhaseId> next_phase(const Game& game);

/// Begins the phase at this place in the turn's list, if there is one.
void begin_phase(Game& game, TurnFrame& turn, int place);
void end_phases(Game& game);

}  // namespace attrition::engine

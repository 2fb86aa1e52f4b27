#pragma once

#include "state/action.hpp"
#include "state/game.hpp"

namespace attrition::engine {

// The questions that an effect asks, other than for cards: a branch, a yes or no, or an actor.

/// The statement that has asked.
inline const Statement& paused_statement(const Game& game) {
  return game.rules.code.statements[game.paused_run().next - 1];
}

/// Calls `visit(const Statement& option)` for each branch of the `choose` that is on offer.
template <class Visit>
void each_branch(const Game& game, const BranchFrame& question, Visit visit) {
  std::uint32_t at = game.paused_run().next;
  for (std::uint32_t left = question.offered; left != 0; left >>= 1) {
    const Statement& option = game.rules.code.statements[at];
    if ((left & 1) != 0) visit(option);
    at = option.skip;
  }
}

/// The branch on offer that has this name, or null.
const Statement* find_branch(const Game& game, const BranchFrame& question, Word name);

inline Flow resume(Game& /*game*/, BranchFrame& /*question*/) { return Flow::ask; }
inline Flow resume(Game& /*game*/, ActorChoiceFrame& /*question*/) { return Flow::ask; }

void answer(Game& game, BranchFrame& question, Action action);
void answer(Game& game, ActorChoiceFrame& question, Action action);

}  // namespace attrition::engine

#pragma once

#include <algorithm>
#include <cstdint>

#include "state/action.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// Sets the table afresh, and plays on until someone must act or the game is over.
void start(Game& game, std::uint64_t seed);

/// Takes a legal action, and plays on likewise.
void apply(Game& game, Action action);

/// The same for a play of a turn that is already looked up.
void apply(Game& game, const PlayPlan& play, Slot actor, Slot target);

/// The same for the `end` of a turn.
void apply_end(Game& game);

// The parts of `apply`, for whoever moves a game on without an action.

inline void allow_work(Game& game) {
  game.scanned = 0;
  game.work_limit = std::min(game.work + limits::work_per_action, limits::work_per_game);
}

inline void count_action(Game& game) {
  ++game.actions;
  ++game.round_actions;
  allow_work(game);
}

/// Resumes frames until one asks or the game is over. Nothing else makes a game wait.
void play_on(Game& game);

}  // namespace attrition::engine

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

// The parts of `apply`, for a playout that takes some actions by itself.

/// For an action that began when the game had spent `work`.
inline void allow_work(Game& game, std::uint32_t work) {
  game.sifted = 0;
  game.work_limit = std::min(work + limits::work_per_action, limits::work_per_game);
}

inline void allow_work(Game& game) { allow_work(game, game.work); }

inline void count_action(Game& game) {
  ++game.actions;
  ++game.round_actions;
  allow_work(game);
}

/// Resumes frames until one asks or the game is over. Nothing else makes a game wait.
void play_on(Game& game);

}  // namespace attrition::engine

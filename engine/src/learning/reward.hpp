#pragma once

#include <algorithm>
#include <cmath>

#include "bots/worths.hpp"
#include "learning/knowledge.hpp"
#include "state/game.hpp"

namespace attrition::engine {

// Floating point here is only + - * / and the square root, which give the same on every machine.

/// From any number to one between -1 and 1.
inline float squash(float number) { return number / std::sqrt(1 + number * number); }

/// The reward that a net's output stands for, and back.
inline float reward_for(float output) { return (1 + squash(output)) / 2; }
inline float output_for(float reward) {
  const float signed_reward = 2 * reward - 1;
  return signed_reward / std::sqrt(1 - signed_reward * signed_reward);
}

/// The chance of a win that a net's output stands for, if games are only won or lost.
inline float chance_for(float output) {
  constexpr float usual_loss = 0.1F;
  constexpr float usual_win = 0.93F;
  return std::clamp((reward_for(output) - usual_loss) / (usual_win - usual_loss), 0.0F, 1.0F);
}

inline constexpr float least_for_a_win = 0.8F;

/// What a game that has ended, or been given up, is worth to a side: between 0 and 1. The result
/// counts most. The margin and the time taken count a little, so that a side which has never won
/// still learns which way winning lies.
float reward_of(const Game& game, SideId side, const Worths& worths, const RewardScale& usual);

}  // namespace attrition::engine

#pragma once

#include <cmath>
#include <algorithm>

#include "bots/worths.hpp"
#include "learning/knowledge.hpp"
#include "state/game.hpp"
#include "expedition/expedition.hpp"
#include "learning/knobs.hpp"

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

/// What a game that has ended, or been given up, is worth to a side: between 0 and 1. The result
/// counts most. The margin and the time taken count a little, so that a side which has never won
/// still learns which way winning lies.
float reward_of(const Game& game, SideId side, const Worths& worths, const Yardstick& usual);

inline std::uint32_t fights_won(const Game& game) { return game.rules.dungeon ? expedition_of(game).counts.fights_won : 0; }

/// How much of the value of winning a fight is its own reward. The rest is what comes after.
inline const float weight_of_a_fight = knob("FIGHT", 0.7);

/// What a party has left, as a fight ends.
Worth condition_of_party(const Game& game, const Worths& worths);
float reward_of_fight(const Game& game, const Worths& worths, const Yardstick& usual);

}  // namespace attrition::engine

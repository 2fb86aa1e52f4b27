#include "learning/reward.hpp"

#include "bots/standing.hpp"
#include "rules/endings.hpp"

namespace attrition::engine {

float reward_of(const Game& game, SideId side, const Worths& worths, const RewardScale& usual) {
  const bool is_underdog = (usual.underdogs & only_side(side)) != 0;
  const float margin =
      squash((static_cast<float>(standing(game, worths, side)) - usual.standing[side]) /
             usual.standing_spread[side]);
  if (game.rules.sides[side].goal) {
    const auto goal = static_cast<float>(goal_of(game, worths, side));
    return 0.5F + 0.45F * squash((goal - usual.goal[side]) / usual.goal_spread[side]) +
           0.02F * margin;
  }
  const auto rounds = static_cast<float>(game.round);
  const float lateness = rounds / (rounds + usual.rounds);
  // A game without an end is no better than a loss, or a side that is behind would learn to stall.
  if (!game.over() || is_unfinished(game.result)) return 0.07F + 0.05F * margin;
  switch (outcome(game, worths, side)) {
    case 1: return 0.96F + 0.01F * margin - 0.06F * lateness;
    case -1:
      // Losses are all that an underdog has to learn from, so coming close counts for more.
      if (is_underdog) return 0.16F + 0.15F * margin + 0.03F * lateness;
      return 0.06F + 0.05F * margin + 0.08F * lateness;
    default: return 0.4F + 0.15F * margin;
  }
}

}  // namespace attrition::engine

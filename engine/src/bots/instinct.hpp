#pragma once

#include <span>
#include <vector>

#include "bots/worths.hpp"
#include "state/action.hpp"

namespace attrition::engine {

/// What a player would do at a glance, trying nothing out. It plays every side in a bot's trials.
Action instinct(const Game& game, const Worths& worths, std::span<const Action> legal);

/// Whether so much has been done this round that a bot must be going round in circles.
inline bool is_dithering(const Game& game) {
  constexpr int actions_an_actor = 40;
  return game.round_actions > actions_an_actor * (1 + game.slots_used);
}

/// An empty list, with room for any turn's legal actions but the most extravagant.
std::vector<Action> room_for_actions(const Ruleset& rules);

}  // namespace attrition::engine

#pragma once

#include "session/session.hpp"

namespace attrition::engine {

/// As Session::suggest, and it trains the bot first if need be.
Action suggest_with_training(const Session& session, std::string_view bot);

/// For each step of the game from 0, how well the learner thinks that the side is doing: about its
/// chance of winning, from 0 to 1. It trains the learner first if need be.
std::vector<float> prospects_of(const Session& session, SideId side);

}  // namespace attrition::engine

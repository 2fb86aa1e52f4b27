#pragma once

#include "session/session.hpp"

namespace attrition::engine {

/// As Session::suggest, and it trains the bot first if need be.
Action suggest_with_training(const Session& session, std::string_view bot);

}  // namespace attrition::engine

#pragma once

#include "bots/bot.hpp"

namespace attrition::engine {

/// A bot that follows a designer's `[bots.ID]`, and leaves to `otherwise` whatever that leaves
/// open.
std::unique_ptr<Bot> with_strategy(const Strategy& strategy, std::unique_ptr<Bot> otherwise,
                                   const Ruleset& rules);

}  // namespace attrition::engine

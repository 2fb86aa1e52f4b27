#pragma once

#include <memory>

#include "bots/bot.hpp"

namespace attrition::engine {

std::unique_ptr<Bot> make_greedy(const Ruleset& rules);

}  // namespace attrition::engine

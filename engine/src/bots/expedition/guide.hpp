#pragma once

#include <memory>

#include "bots/bot.hpp"
#include "bots/worths.hpp"

namespace attrition::engine {

/// Leaves fights to `fighter`, and makes an expedition's own choices: the way, when to rest and to
/// retreat, and the week in town. Without a dungeon, this is just `fighter`.
std::unique_ptr<Bot> with_guide(std::unique_ptr<Bot> fighter, const Ruleset& rules,
                                Ambition ambition);

}  // namespace attrition::engine

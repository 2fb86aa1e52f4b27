#pragma once

#include <memory>

#include "bots/bot.hpp"
#include "bots/greedy.hpp"

namespace attrition::engine {

/// Leaves fights to `fighter`, and makes an expedition's own choices: the way, when to rest and to
/// retreat, and the week in town. `explorer` plays the cards between fights, and must be
/// `fighter` or a part of it. Without a dungeon, this is just `fighter`.
std::unique_ptr<Bot> with_guide(std::unique_ptr<Bot> fighter, GreedyBot& explorer,
                                const Ruleset& rules);

}  // namespace attrition::engine

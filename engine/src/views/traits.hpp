#pragma once

#include "document/node.hpp"
#include "views/holdings.hpp"

// What cards have made of an actor: a unit's standing, its keywords, and what is soon to change.

namespace attrition::engine {

/// Adds `unit`, `keywords`, `silenced` and `temporary`, each only if it has something to say.
void add_traits(Node& node, const Sight& sight, Slot slot);

/// Adds a keyword, with its number and its reminder, to the `keywords` of an actor or a card.
/// With the number 0 it is the keyword as such.
void add_keyword(Node& node, const Ruleset& rules, KeywordCount keyword);

}  // namespace attrition::engine

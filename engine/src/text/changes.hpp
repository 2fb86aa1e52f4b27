#pragma once

#include <string>

#include "state/event.hpp"

// The log's words for a change to a value, a track or a keyword.

namespace attrition::engine {

/// "Ada's stress", "Red's supplies", "doom".
std::string changed_value(const Ruleset& rules, const Event& event);
/// "Ada gains 2 armor, making 5".
std::string change_clause(const Ruleset& rules, const Event& event);
/// "Wolf gains Guard".
std::string keyword_clause(const Ruleset& rules, const Event& event);

}  // namespace attrition::engine

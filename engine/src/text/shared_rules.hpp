#pragma once

#include <string>
#include <vector>

#include "ruleset/ruleset.hpp"

// Paragraphs on the built-in mechanics that are the same for everyone. There are none on what a
// ruleset does not use.

namespace attrition::engine {

std::vector<std::string> unit_rules(const Ruleset& rules);
/// And cards that lie face down.
std::vector<std::string> reaction_rules(const Ruleset& rules);
/// Auras, boosts, changes to one card, and silence.
std::vector<std::string> lasting_effect_rules(const Ruleset& rules);
std::vector<std::string> timing_rules(const Ruleset& rules);

}  // namespace attrition::engine

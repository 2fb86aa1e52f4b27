#pragma once

#include <string>

#include "ruleset/ruleset.hpp"

// The text on cards, abilities and rules: as written, or else generated from their code.

namespace attrition::engine {

/// A mode or an ability. Its costs are left to whoever draws the card.
std::string play_text(const Ruleset& rules, const Play& play);

/// The plain play, Karta, charges and the card's rules, but not its modes.
std::string card_text(const Ruleset& rules, const CardKind& card);

std::string rule_text(const Ruleset& rules, const Rule& rule);
std::string mission_text(const Ruleset& rules, const Mission& mission);

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ruleset/ruleset.hpp"

// The text on cards, abilities and rules: as written, or else generated from their code.

namespace attrition::engine {

/// An ability's play. Its costs are left to whoever draws it, as are a card's and a mode's.
std::string play_text(const Ruleset& rules, const Play& play);
/// One of the card's own `plays`, with that mode's rules and charges.
std::string mode_text(const Ruleset& rules, const CardKind& card, const Play& mode);
/// With its name and costs: "Snipe (1 mana, once a turn): Deal 1 damage to an enemy."
std::string ability_text(const Ruleset& rules, const Ability& ability);

/// All of a card but its modes: a unit's numbers, keywords, the plain play, auras and rules.
std::string card_text(const Ruleset& rules, const CardKind& card);

/// What a card's own text may leave unsaid: its condition, and where it goes after play.
std::string small_print(const Ruleset& rules, const CardKind& card, bool with_condition);

std::string rule_text(const Ruleset& rules, const Rule& rule);

/// Whether the keyword's text depends on its number.
bool has_number(const Ruleset& rules, KeywordId id);
/// "Guard, Thorns 2."
std::string keyword_list(const Ruleset& rules, const std::vector<KeywordCount>& keywords);
/// Its reminder, without its name, for a bearer that has `number` of it; 0 is written "N".
std::string keyword_text(const Ruleset& rules, KeywordId id, std::int32_t number);
/// One of the ruleset's own, not a copy, since the words depend on who bears it.
std::string aura_text(const Ruleset& rules, const Aura& aura);

std::string mission_text(const Ruleset& rules, const Mission& mission);

}  // namespace attrition::engine

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sheets/import.hpp"

// Imported cards, put into a ruleset's tree.

namespace attrition::engine::sheet {

/// The table under `key`, which is made if it is missing.
Node& table_at(Node& tree, std::string_view key);

/// Adds or replaces the cards, and gives the deck to each of `actors`.
void place_cards(Node& tree, const Import& import, const std::vector<std::string>& actors);

/// Two players with mana and fatigue, and no cards.
Node empty_duel();

/// That game with the deck in both hands, and mana enough for its dearest card.
Node duel_with(const Import& import);

/// Throws an Error with code `option` if there is none.
const ActorKind& actor_called(const Ruleset& rules, std::string_view id);

}  // namespace attrition::engine::sheet

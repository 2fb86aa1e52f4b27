#pragma once

#include <string>
#include <string_view>

// What a type line, such as "Legendary Creature", says of how its card is played.

namespace attrition::engine::sheet {

bool is_unit_type(std::string_view type);
/// A relic, an enchantment.
bool is_lasting_type(std::string_view type);
/// A spell, an event.
bool is_one_shot_type(std::string_view type);
/// Whether the line has this word, in the singular or the plural.
bool has_type(std::string_view type, std::string_view words);

/// The word that makes it a lasting type, such as "relic"; else empty.
std::string lasting_type_in(std::string_view type);

/// Whether a deck of this name is the monster's, in a co-op.
bool is_monsters_deck(std::string_view name);

/// A word which says that the card is not simply drawn and played: "trap", "leader", or "creature"
/// on a card that is no unit. Else empty.
std::string special_type_in(std::string_view type, bool is_unit);

}  // namespace attrition::engine::sheet

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "loader/load.hpp"
#include "sheets/decks.hpp"

// Imported cards and decks, put into a ruleset's tree.

namespace attrition::engine::sheet {

/// The table under `key`, which is made if it is missing.
Node& table_at(Node& tree, std::string_view key);

/// Adds or replaces the cards, with a track for each cost that is paid in something new. Returns
/// the ids of those tracks.
std::vector<std::string> place_cards(Node& tree, const Node& cards);

/// Writes the named decks. A card that a deck has and the sheet does not list stays, if the sheet
/// lists less than half of that deck.
void place_decks(Node& tree, const SheetDecks& decks, const Node& cards);

/// Gives the actors of a template their decks, and mana enough for the dearest card.
void deal_new_game(Node& tree, const SheetDecks& decks, bool has_counts);

/// For a sheet of one deck: of the actors who hold mostly its cards, the one whose deck is most
/// like it gets it, and so does any other who held just the same. In a deckbuilder, the supply
/// does.
void deal_again(Node& tree, const SheetDecks& decks, bool has_counts);

void give_deck(Node& tree, const std::string& actor, const Node& deck);

/// Throws an Error with code `option` if there is none.
const ActorKind& actor_called(const Ruleset& rules, std::string_view id);

}  // namespace attrition::engine::sheet

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "loader/checker.hpp"
#include "ruleset/reading/findings.hpp"
#include "sheets/layout.hpp"

// The cells of one row as the keys of a card, all but those that its text implies.

namespace attrition::engine::sheet {

/// What the game that the cards go into makes of their columns.
struct Destination {
  Checker& checker;
  bool costs_are_prices = false;  ///< Cards are bought and not paid for as they are played.
  bool has_units = true;
};

struct RowCard {
  Node card;
  std::optional<std::string> text;  ///< Nothing if the sheet has no column for it.
  std::string keyword_lines;
  std::string effect_cell;  ///< Code or prose: only the whole ruleset can tell.
  Place effect_place;
  std::vector<std::string> unread_cells;  ///< Such as "cost: N/A", and "Range: far".
  bool has_flavor_for_text = false;       ///< Its text is from a column such as Description.
  bool has_labelled_text = false;         ///< It starts with its header: "Critical: …".
  bool has_keyword_cells = false;
  bool has_lost_cell = false;
};

/// Keys of `old`, which is null for a new card, stay as they were if the sheet has no column for
/// them. A cell that cannot be read is listed and warned of.
RowCard read_card(const Layout& layout, const Row& row, const std::string& id, const Node& old,
                  Destination& destination, Findings& findings);

/// Nothing for a blank cell, or for one that is no count.
std::optional<std::int32_t> copies_in(const Cell& cell);

/// The id of the value or the track that a column is for.
std::string value_id(std::string_view header);
std::string track_id(std::string_view header);

/// Adds the tags in a cell, which has commas or the like between them.
void add_tags(Node& card, std::string_view cell);

/// A tag or a unit with such an id would hide that word from effects.
bool is_language_word(std::string_view id);

/// A blank value removes the key.
void put(Node& table, std::string_view key, Node value);

/// The name of an entry of `[cards]`: as written, or else from its id.
std::string shown_name(const Member& card);

}  // namespace attrition::engine::sheet

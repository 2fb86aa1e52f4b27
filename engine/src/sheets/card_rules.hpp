#pragma once

#include <string>
#include <vector>

#include "document/node.hpp"
#include "sheets/reader/prose.hpp"

// Keeps what a card does in step with what it says, or marks it.

namespace attrition::engine::sheet {

struct Followed {
  std::vector<Unknown> unknown;
  bool kept_effect = false;  ///< It was written by hand.
  bool has_drifted = false;  ///< One of the two changed without the other, just now.
  bool took_reading = false;
};

struct Change {
  const Node& old;  ///< The card as it was; null for a new one.
  /// Cells that are not in force, such as "cost: N/A". Null keeps those that the card has.
  const std::vector<std::string>* unread_cells = nullptr;
  bool decides_lost = false;  ///< `lost` comes from a cell of its own.
};

/// A unit has its rules under `unit`; those of its card would be its owner's.
const Node& rules_of(const Node& card);

/// Whether its text is all understood, and gives other numbers than its rules have.
bool contradicts_its_text(const Node& card, Vocabulary& vocabulary);

/// Those of its `unread` that are cells of the sheet, such as "Range: far", and not in its text.
std::vector<std::string> unread_cells_of(const Node& card);

/// Rules that came from the card's old text, as `before` read it, follow its new text. Rules that
/// were written by hand stay. Either way `simulated` and `unread` say what is not in force.
Followed follow_text(Node& card, const Change& change, Vocabulary& before, Vocabulary& now);

}  // namespace attrition::engine::sheet

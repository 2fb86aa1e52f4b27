#pragma once

#include <string>
#include <vector>

#include "sheets/decks.hpp"
#include "sheets/tabs.hpp"

// Which card each row is: rows that say the same are copies of one card.

namespace attrition::engine::sheet {

struct Entry {
  const OpenTab* tab = nullptr;
  const Row* row = nullptr;  ///< The first that has it.
  std::string id;
  std::vector<std::string> decks{};  ///< Those that a column of names puts it in.
};

struct Entries {
  std::vector<Entry> cards;
  SheetDecks decks;
  Node skipped = Node::list();
  bool has_counts = false;
};

/// A row takes the id in its id column, else that of one of `old_cards` with the same name, else a
/// new one. No new id is that of an actor or a side of `ruleset`.
Entries entries_of(OpenSheet& sheet, const Node& ruleset, const Node& old_cards);

}  // namespace attrition::engine::sheet

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace attrition::engine::sheet {

struct SheetDeck {
  std::string id;
  std::string name;
  Node cards = Node::table();
  std::map<std::string, int, std::less<>> spellings{};  ///< The commonest is its name.
  bool is_neutral = false;                              ///< Its cards are in every other deck too.
};

/// The copies of each card in a sheet, as a whole and deck by deck.
class SheetDecks {
 public:
  /// `deck` may name several, as "Fire, Water" does, or none. Returns their ids.
  std::vector<std::string> add(const std::string& card, std::int32_t copies, std::string_view deck);
  /// For a sheet with a column of copies for each deck.
  void add_to(std::string_view deck, const std::string& card, std::int32_t copies,
              bool counts_in_all);
  /// Call it after the last `add`. Returns how many kinds of card it put into every deck.
  std::size_t share_neutral_cards();

  /// Those that players would take. None where the decks only sort one pool by type.
  [[nodiscard]] std::vector<const SheetDeck*> rivals() const;

  Node all = Node::table();
  std::vector<SheetDeck> named;
  bool are_from_headings = false;  ///< Or from tabs.

 private:
  SheetDeck& deck_called(std::string_view name);

  Node undealt_ = Node::table();
};

/// The first so many copies of a table of `id = copies`.
Node at_most(int limit, const Node& deck);
std::int64_t size_of(const Node& deck);

}  // namespace attrition::engine::sheet

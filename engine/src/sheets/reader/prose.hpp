#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "sheets/reader/unknown.hpp"
#include "sheets/reader/vocabulary.hpp"

namespace attrition::engine::sheet {

/// An X cost is all the mana that the actor has, which the effect reads as `amount`.
inline constexpr std::string_view x_cost = "mana";

/// A cell outside the text that may be a rule, such as "Draw 2" for a 2 under Draw.
struct ColumnRule {
  std::string label;  ///< With what parts it from the cell: "Draw ", "Range: ".
  std::string cell;
  bool must_be_read = true;  ///< If not, it is only looked for among the designer's phrases.
};

/// What a card's text comes to.
struct Reading {
  /// Of `effect`, `target`, `if`, `lost`, `stays`, `keywords`, `auras` and `rules`, those it needs.
  Node keys = Node::table();
  bool does_something = false;
  std::vector<std::string> unread;  ///< What is left for people to carry out.
  std::vector<Unknown> unknown;     ///< What would have to be taught.
};

/// No sentence is put in force without what governs it: its condition, its trigger, its recipient,
/// or a restriction on the whole card.
Reading read_prose(const Node& card, const std::vector<ColumnRule>& columns,
                   Vocabulary& vocabulary);

}  // namespace attrition::engine::sheet

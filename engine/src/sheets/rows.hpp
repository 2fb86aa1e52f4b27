#pragma once

#include <string>
#include <vector>

#include "document/node.hpp"
#include "ruleset/reading/findings.hpp"
#include "sheets/layout.hpp"

namespace attrition::engine::sheet {

struct CardRow {
  const Row* row = nullptr;
  std::string section;  ///< The heading that it stands under.
};

struct SortedRows {
  std::vector<CardRow> cards;
  Node skipped = Node::list();  ///< `{line, reason, text}` for each of the others.
};

/// Tells cards from titles, sections and totals. Refuses a table that could be read in two ways.
SortedRows sort_rows(const Layout& layout, Findings& findings);

/// From the name column, or else the id column.
const Cell& name_cell(const Layout& layout, const Row& row);

}  // namespace attrition::engine::sheet

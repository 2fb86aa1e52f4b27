#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "attrition/error.hpp"
#include "document/node.hpp"
#include "loader/load.hpp"

// bytes → text → rows and columns → cards. Each refusal is an Error with code `sheet`.

namespace attrition::engine::sheet {

struct ImportOptions {
  std::string file = "sheet";           ///< What diagnostics call it.
  std::vector<std::string> columns;     ///< `FIELD=COLUMN`, over the guesses.
  const LoadedRuleset* into = nullptr;  ///< Whose cards are updated, and whose names effects use.
};

struct Import {
  Node cards = Node::table();  ///< As under `[cards]`, in the order of the sheet.
  Node deck = Node::table();
  Node coverage;  ///< Of the kinds of card in the deck.
  Node skipped;
  Node mapping;
  Node rows = Node::list();  ///< `{id, line, unread, kept_effect}` for each card.
  std::vector<Diagnostic> warnings;
};

Import import_sheet(std::string_view bytes, const ImportOptions& options = {});

/// `{encoding, separator, header_line, columns: [{header, field, sample}]}`. It is found even for a
/// sheet whose columns are in doubt or whose cells are wrong, so that it can be corrected.
Node mapping_of(std::string_view bytes, const ImportOptions& options = {});

/// `{cards, deck, coverage, skipped}`.
Node summary_of(const Import& import);

}  // namespace attrition::engine::sheet

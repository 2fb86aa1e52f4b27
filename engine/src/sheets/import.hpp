#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "attrition/error.hpp"
#include "document/node.hpp"
#include "loader/load.hpp"

// bytes → text → rows and columns → cards → their rules → a game. Each refusal of the sheet is an
// Error with code `sheet`.

namespace attrition::engine::sheet {

/// Separated text. A workbook has several, which its host unpacks; a lone sheet has no name.
struct Tab {
  std::string name;
  std::string bytes;
};

struct ImportOptions {
  std::string file = "sheet";  ///< What diagnostics call it.
  /// `FIELD=COLUMN`, over the guesses. With none, those that `into` was imported with.
  std::vector<std::string> columns{};
  const LoadedRuleset* into = nullptr;  ///< Whose cards are updated, and whose names effects use.
  std::string game = "duel";            ///< The template, without `into`.
  std::vector<std::string> tabs{};      ///< By default, those that look like lists of cards.
  std::vector<std::string> actors{};    ///< Of `into`: they get the whole sheet as their deck.
  bool deals_again = true;              ///< With no `actors`, whoever had the sheet's deck does.
};

struct Import {
  Node cards = Node::table();  ///< As under `[cards]`, in the order of the sheet.
  Node deck;                   ///< Every copy in the sheet.
  Node decks = Node::table();
  Node coverage;  ///< Of the kinds of card in the deck.
  Node skipped = Node::list();
  Node mapping;
  Node rows = Node::list();  ///< `{id, line, unread, kept_effect}` for each card.
  Node unknown;              ///< See UnknownWords.
  Node ruleset;              ///< The template or `into`, with the cards and decks. It loads.
  std::vector<Diagnostic> warnings;
};

Import import_sheet(const std::vector<Tab>& tabs, const ImportOptions& options = {});
Import import_sheet(std::string_view bytes, const ImportOptions& options = {});

/// `{encoding, separator, header_line, columns: [{header, field, sample}], tabs}`. It is found even
/// for a sheet whose columns are in doubt, so that it can be corrected.
Node mapping_of(const std::vector<Tab>& tabs, const ImportOptions& options = {});

/// `{cards, deck, decks, coverage, skipped}`.
Node summary_of(const Import& import);

}  // namespace attrition::engine::sheet

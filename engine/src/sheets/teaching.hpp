#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "loader/load.hpp"
#include "sheets/reader/unknown.hpp"

namespace attrition::engine::sheet {

/// What the reader does not know, over all the cards.
class UnknownWords {
 public:
  void add(const std::string& card, std::vector<Unknown> unknown);

  /// `[{kind, words, cards, completes}]`. Those that would complete the most cards come first, and
  /// then those that bring the most cards nearest to it.
  [[nodiscard]] Node list() const;

 private:
  struct Use {
    std::vector<std::string> cards;
    int completes = 0;
    int progress = 0;
  };
  std::map<Unknown, Use> uses_;
  std::set<std::string> keywords_;  ///< Phrases that stand alone on some card.
};

/// Of cards that are marked `full`, though their text gives other numbers than their rules.
std::vector<Diagnostic> drift_warnings(const LoadedRuleset& ruleset);

/// Reads the text of a ruleset's cards again, after it was taught something. `old_phrases` are its
/// `[phrases]` before that, or null. With `edited`, a table of changed or new cards, it reads only
/// those. Gives `{cards, unknown}`, where `cards` are as they should now be written, if that
/// differs.
Node reread_cards(const LoadedRuleset& ruleset, const Node* edited, const Node* old_phrases);

}  // namespace attrition::engine::sheet

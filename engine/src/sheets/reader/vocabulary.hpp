#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "loader/checker.hpp"
#include "loader/load.hpp"

namespace attrition::engine::sheet {

/// What card text calls something that the ruleset has.
struct Name {
  std::vector<std::string> words;
  std::string id;
};

/// An entry of `[phrases]`. A word in braces is a gap.
struct OwnPhrase {
  std::vector<std::string> words;
  const Node* meaning = nullptr;
};

/// How many of a ruleset's rules a card uses up: its own, its unit's, and one for each `at` block.
int rules_used_by(const Node& card);

/// The words that one ruleset adds to the phrasebook. Only what has some effect on play is here, so
/// that a card is never called simulated for changing a number that nothing reads.
class Vocabulary {
 public:
  /// `taught` stands in for the ruleset's `[phrases]`. Both must outlive it.
  explicit Vocabulary(const LoadedRuleset& loaded, const Node* taught = nullptr);

  /// Why the compiler refuses `code` as this key of the card; empty if it takes it.
  std::string objection(std::string_view key, std::string_view code, const Node& card = {});
  /// Whether the compiler takes these keys on the card, and the ruleset has room for their rules.
  bool takes(const Node& keys, const Node& card);
  [[nodiscard]] bool has_track(std::string_view id) const;
  /// The designer's own keywords do, and a shipped one only if its text has a place for it.
  [[nodiscard]] bool takes_a_number(std::string_view keyword) const;

  const LoadedRuleset* ruleset;
  std::vector<OwnPhrase> own_phrases;
  // Each is in the order of its words.
  std::vector<Name> resources;
  std::vector<Name> keywords;
  std::vector<Name> unit_tags;  ///< In place of an id, these two have a test for the tag.
  std::vector<Name> card_tags;
  std::vector<Name> cards;

  std::set<std::string, std::less<>> units;
  std::set<std::string, std::less<>> values_read;  ///< Of cards.
  bool is_coop = false;                            ///< "Players" are then only the side `heroes`.
  bool has_supply = false;
  bool reads_strength = false;
  bool is_one_on_one = false;
  bool is_sandbox = false;        ///< Nothing is read.
  int rules_left = 0;             ///< Before the ruleset is at its limit.
  std::size_t bytes_written = 0;  ///< Into cards, from their text.

 private:
  void add_resources();
  void add_keywords();
  void add_cards();

  Checker checker_;
};

}  // namespace attrition::engine::sheet

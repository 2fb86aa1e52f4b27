#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sheets/reader/sentences.hpp"
#include "sheets/reader/vocabulary.hpp"

// Patterns (see phrasebook.hpp), matched against the front of some words.

namespace attrition::engine::sheet {

/// The card whose text is read.
struct Bearer {
  std::vector<std::string> name;
  bool is_unit = false;
  bool costs_x = false;
  bool stays = false;        ///< Its type is one that stays in play, such as a relic.
  bool is_one_shot = false;  ///< Its type is one that does not, such as a spell.
  bool is_monsters = false;  ///< The monster plays it, so its "you" is probably somebody else.
};

/// Whom some words mean.
struct Somebody {
  enum Kind : std::uint8_t { you, this_unit, it, the_target, each, one, automatic };

  Kind kind = you;
  std::string_view among{};          ///< `enemies`, `allies`, `party`, `heroes` or `everyone`.
  std::vector<std::string> tests{};  ///< In which {of} stands for "target." or the like.
  bool is_unit = false;
  bool is_player = false;
  bool is_other = false;               ///< "Another", which leaves out this unit.
  std::string_view picked = "random";  ///< How the game picks, such as "lowest hp".

  /// No WHO means everyone but this unit, so such a group is taken a side at a time.
  [[nodiscard]] bool is_everyone_else() const { return is_other && among == "everyone"; }
  [[nodiscard]] Somebody on_side(std::string_view side) const {
    return {kind, side, tests, is_unit, is_player, side == "allies"};
  }

  friend bool operator==(const Somebody&, const Somebody&) = default;
};

struct Bonus {
  int strength = 0;
  int hp = 0;
  std::vector<std::string> keywords;
  bool has_sign = false;  ///< Without one it needs a verb: "Guard an ally" gives nothing.
};

/// How far a pattern has come, and what it has found. A copy is a point to go back to.
struct Match {
  const Vocabulary* vocabulary = nullptr;
  const Bearer* bearer = nullptr;
  Words rest;

  std::string_view usual_side = "everyone";  ///< Of "a creature".
  std::string number{};
  bool has_plus = false;     ///< Before that number.
  std::string comparison{};  ///< Such as "<= 3".
  std::string thing{};
  std::optional<Somebody> somebody{};
  Bonus bonus{};
  std::optional<std::pair<int, int>> stats{};  ///< The attack and the health of a token.
  std::vector<std::pair<std::string, std::string>> gaps{};  ///< Of a designer's phrase.

  /// At the same place, with nothing found.
  [[nodiscard]] Match fresh() const { return {vocabulary, bearer, rest}; }

  // Each of these moves on only if it succeeds.
  bool take(std::string_view choices);
  bool take_pattern(std::string_view pattern);
  bool take_own(const OwnPhrase& phrase);
  bool take_number();
  bool take_comparison();
  bool take_somebody();
  /// "Enemy creatures", "other goblin you control": what follows "each" or "a".
  bool take_noun(Somebody& found);
  bool take_name(const std::vector<Name>& names);
  /// "This", or the card's name.
  bool take_this_card();
  bool take_bonus();

 private:
  bool take_part(std::string_view part);
  bool take_words(Words words);
  bool take_card();
  bool take_tag();
  bool take_damage_kind();
  bool take_health(std::string_view choices);
  bool take_signed(int& amount);
  bool take_some();
  bool take_stats();
  bool take_or_less();
  bool take_side(Somebody& found);
  void take_qualities(Somebody& found);
};

bool fits(std::string_view word, std::string_view choices);
bool has_any(Words words, std::string_view choices);

}  // namespace attrition::engine::sheet

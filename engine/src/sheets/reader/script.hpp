#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheets/reader/match.hpp"

namespace attrition::engine::sheet {

/// Where code will run, which decides what "you" and "this" are called in it.
enum class Voice : std::uint8_t { play, arrival, card_rule, unit_rule };

/// An effect that is being written, with what it has aimed at. A copy is a point to go back to.
struct Script {
  Voice voice = Voice::play;
  std::vector<std::string> statements{};
  std::optional<Somebody> card_target{};  ///< Whom the card is played on.
  std::optional<Somebody> target{};       ///< Who `target` is by now.
  std::string it{};                       ///< The WHO that was last spoken of.
  bool it_is_unit = false;
  bool awaits_it = false;  ///< Somebody was chosen, and nothing has been done to them yet.
  bool has_hit_target = false;
  bool is_in_choice = false;
  bool has_trigger = false;  ///< The text says when this happens.
  bool has_died = false;     ///< The card's unit, as this runs.
  bool lost = false;
  bool unplayable = false;

  [[nodiscard]] std::string code() const;
  /// Whether it runs as the card is played only because the text does not say when.
  [[nodiscard]] bool lacks_trigger() const {
    return !has_trigger && (voice == Voice::play || voice == Voice::arrival);
  }
  [[nodiscard]] std::string you() const { return voice == Voice::unit_rule ? "owner" : "self"; }

  /// The WHO for somebody, after aiming at them if they have to be picked. Empty if there is none.
  std::string who(const Somebody& somebody, const Vocabulary& vocabulary);
};

/// Such as "enemies where is(unit)".
std::string group_code(const Somebody& group, const Vocabulary& vocabulary);

/// What else a `target` among `group.among` must be. `owner` is "target." or empty.
std::string tests_code(const Somebody& group, const Vocabulary& vocabulary, std::string_view owner);

/// Fills the gaps of some code from the phrasebook. `usual` is the WHO that need not be named.
std::string filled(std::string_view code, const Match& match, const std::string& who,
                   std::string_view usual = "self");

/// The same for a designer's code, whose gaps are bare names.
std::string filled_own(std::string_view code, const Match& match, const std::string& who);

}  // namespace attrition::engine::sheet

#pragma once

#include <string>
#include <vector>

#include "sheets/reader/script.hpp"
#include "sheets/reader/unknown.hpp"

// The parts of a sentence that say whether, how often and when. Each moves `at` past what it reads,
// and gives nothing if it reads nothing.

namespace attrition::engine::sheet {

/// What follows "if".
std::string take_condition(Match& at, const Script& script);

/// What follows "for each".
std::string take_count(Match& at, const Script& script);

/// What follows "equal to".
std::string take_amount(Match& at, const Script& script);

/// The event of "next turn", for an `at` block.
std::string_view take_delay(Match& at);

/// The one condition that is about what the effect has just done, and so cannot be tested earlier.
inline constexpr std::string_view target_has_died = "target.hp <= 0";

/// How many there are in a group; empty if that cannot be written.
std::string count_code(const Somebody& group, const Match& match, const Script& script);

/// The keys of a rule that say when it runs.
struct When {
  std::string on;
  std::string of{};
  std::string condition{};
  std::string it{};  ///< The WHO that the rule's text may call "it".
  bool is_everyone_else = false;
  bool may_be_once = false;  ///< After another sentence, "at end of turn" may only finish that.
};

/// Where the trigger starts in "draw a card when this dies".
std::optional<std::size_t> closing_trigger(const Match& at);

/// "When this dies,", or a label such as "Enter/Attack:". Those of its occasions that are not known
/// are added to `unknown` instead.
std::optional<std::vector<When>> take_opening(Match& at, std::vector<Unknown>& unknown);

}  // namespace attrition::engine::sheet

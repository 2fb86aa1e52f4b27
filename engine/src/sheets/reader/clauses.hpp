#pragma once

#include <optional>
#include <string>

#include "sheets/reader/script.hpp"

namespace attrition::engine::sheet {

/// What a clause hands on to the next, which may leave out its subject or its verb.
struct Clause {
  std::string who;
  bool has_subject = false;  ///< It opens with somebody other than the player.
  std::string verb{};
  std::string damage{};  ///< Its number, if it is a plain hit that could go on to name others.
  bool names_somebody = false;
  bool has_tail = false;  ///< It ends by saying how often, when or for how long.
};

/// Reads one thing that is done, such as "deal 2 damage to each enemy twice", into `script`.
/// If there is none at the front of `at`, it changes neither. `implied` is for whom it is done,
/// where it names nobody.
std::optional<Clause> take_clause(Match& at, Script& script, const std::string& implied = "");

/// Reads a price, such as "discard a card" or "spend 2 ore", into `script`. Gives the condition
/// under which it can be paid.
std::optional<std::string> take_payment(Match& at, Script& script);

}  // namespace attrition::engine::sheet

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "loader/checker.hpp"

namespace attrition::engine::sheet {

/// What a card's text comes to.
struct Reading {
  std::string effect;  ///< It compiles.
  std::string aim;     ///< The card's `target`, if it has one.
  bool lost = false;
  bool unplayable = false;
  std::vector<std::string> unread;  ///< The sentences that the effect does not wholly cover.

  /// `full`, `partial` or `none`.
  [[nodiscard]] const char* mark() const;
};

/// A sentence is read from its start or not at all, so a condition is never dropped from an
/// effect. X is a number only on a card that costs X.
Reading read_prose(std::string_view text, bool costs_x, Checker& checker);

}  // namespace attrition::engine::sheet

#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "ruleset/limits.hpp"

namespace attrition::engine {

/// Names in alphabetical order, each with a number.
using NameIndex = std::map<std::string, int, std::less<>>;

/// The number of `name`, or -1.
int number_of(const NameIndex& index, std::string_view name);

bool is_id(std::string_view word);
/// "deaths_door" becomes "Deaths door".
std::string name_from_id(std::string_view id);
/// The whole characters among its first so many bytes, and an ellipsis if there were more.
std::string cut_short(std::string_view text, std::size_t bytes = limits::name_bytes);

/// Finds the valid word that is nearest to a wrong one.
class Nearest {
 public:
  explicit Nearest(std::string_view word) : word_(word) {}
  /// One that compares no candidate, which saves time where the message may never be shown.
  static Nearest idle(std::string_view word);

  Nearest& among(std::string_view candidate);
  Nearest& among(std::span<const std::string_view> candidates);
  Nearest& among(const NameIndex& candidates);

  [[nodiscard]] const std::string& best() const { return best_; }
  /// Whether the word looks like a slip for `best`.
  [[nodiscard]] bool is_close() const;
  /// `unknown card "strke"; did you mean "strike"?`, where `what` is "card".
  [[nodiscard]] std::string unknown(std::string_view what, std::string_view where = {}) const;

 private:
  std::string word_;
  std::string best_;
  std::size_t distance_ = std::string::npos;
  /// Pairs of letters still to be compared: enough for 2,000 ids of 14 letters.
  int effort_ = 500'000;
};

}  // namespace attrition::engine

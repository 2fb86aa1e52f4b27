#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "loader/load.hpp"

namespace attrition::engine {

/// Tries one text after another on the compiler, as if each stood on a card of the ruleset.
class Checker {
 public:
  /// The ruleset must outlive it.
  explicit Checker(const LoadedRuleset& ruleset);
  ~Checker();

  /// Why `text` cannot be the card's `key`, such as its `effect`; empty if it can. A card that
  /// has a `unit` or a `react` among its `other_keys` has more words to use.
  std::string objection(std::string_view key, std::string_view text, const Node& other_keys = {});
  /// The same for several keys at once, which may include `rules` and `auras`.
  std::string objection_to_keys(Node keys, const Node& other_keys);

 private:
  struct Workspace;
  std::unique_ptr<Workspace> workspace_;
};

/// The same effect on one line.
std::string on_one_line(std::string_view effect);

}  // namespace attrition::engine

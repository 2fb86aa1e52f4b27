#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ruleset/load.hpp"
#include "ruleset/sections/loader.hpp"

namespace attrition::engine::sheet {

/// Tries a cell on the compiler, as if it stood on a card of the ruleset.
class Checker {
 public:
  explicit Checker(std::shared_ptr<const LoadedRuleset> ruleset);

  /// Why `text` cannot be the card's `key`, such as its `effect`; empty if it can.
  std::string objection(std::string_view key, std::string_view text);

 private:
  std::shared_ptr<const LoadedRuleset> ruleset_;
  Ruleset scratch_;
  Findings findings_;
  Loader loader_;
};

/// The same effect on one line.
std::string on_one_line(std::string_view effect);

}  // namespace attrition::engine::sheet

#pragma once

#include <cstdint>
#include <vector>

#include "ruleset/ruleset.hpp"

// Which parts of a position can influence play, worked out from the compiled rules. Two positions
// that differ only in the rest have the same futures, so a search may take them for one. When in
// doubt, a thing is taken to matter: that can cost a verdict, but never makes one false.

namespace attrition::engine {

/// How much of a number the rules can tell.
struct Grain {
  static constexpr std::int32_t exact = INT32_MAX;

  /// They cannot tell apart the numbers from here up, except by their remainder after `period`.
  std::int32_t ceiling = INT32_MIN;
  std::int32_t period = 1;

  [[nodiscard]] bool matters() const { return ceiling != INT32_MIN; }
  /// The least number that is as good as this one.
  [[nodiscard]] std::int32_t coarsen(std::int32_t number) const {
    if (!matters()) return 0;
    return number < ceiling ? number : ceiling + (number - ceiling) % period;
  }
  friend bool operator==(Grain, Grain) = default;
};

struct Influence {
  Grain round;
  std::vector<Grain> values;  ///< By Value.
  /// What the turn itself reads of `mana` and `plays`, which the actor's next turn sets afresh.
  bool mana_in_turn = false;
  Grain plays_in_turn;
  std::vector<bool> ordered;  ///< By Pile: something depends on the order of its cards.
  /// Having used an ability up never allows anything, so a use that changes nothing else is idle.
  bool uses_only_limit = false;
};

Influence find_influence(const Ruleset& rules);

}  // namespace attrition::engine

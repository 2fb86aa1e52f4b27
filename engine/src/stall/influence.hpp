#pragma once

#include <cstdint>
#include <vector>

#include "ruleset/ruleset.hpp"

// Which parts of a position can influence play, worked out from the compiled rules. Two positions
// that differ only in the rest have the same futures, so a search may take them for one. When in
// doubt, a thing is taken to matter: that can cost a verdict, but never makes one false.

namespace attrition::engine {

/// How exactly a number must be known to predict what the rules will do.
struct Precision {
  static constexpr std::int32_t exact = INT32_MAX;

  /// From here up, numbers with the same remainder after `period` all act alike.
  std::int32_t ceiling = INT32_MIN;
  std::int32_t period = 1;

  [[nodiscard]] bool matters() const { return ceiling != INT32_MIN; }
  /// The least number that acts like this one.
  [[nodiscard]] std::int32_t coarsen(std::int32_t number) const {
    if (!matters()) return 0;
    return number < ceiling ? number : ceiling + (number - ceiling) % period;
  }
  friend bool operator==(Precision, Precision) = default;
};

struct Influence {
  Precision round;
  std::vector<Precision> values;  ///< By Value.
  /// What the turn itself reads of `mana` and `plays`, which the actor's next turn sets afresh.
  bool mana_in_turn = false;
  Precision plays_in_turn;
  std::vector<bool> ordered;  ///< By Pile: something depends on the order of its cards.
  bool has_card_loops = true;
  /// Nothing reads `lost` or takes from it. It still takes up room, but the engine's own limit on
  /// an actor's cards is a safety cap.
  bool lost_is_gone = false;
  /// Using an ability up never makes another action legal, so a search can skip a use that changes
  /// nothing else.
  bool uses_only_limit = false;
};

Influence find_influence(const Ruleset& rules);

}  // namespace attrition::engine

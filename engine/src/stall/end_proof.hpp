#pragma once

#include <cstdint>
#include <optional>

#include "stall/proof/ranking.hpp"
#include "stall/summary/summary.hpp"

namespace attrition::engine {

/// A proof from the rules alone that every game ends, or as much of one as was found.
struct EndProof {
  std::optional<proof::Summary> summary;  ///< Nothing if the ruleset is too large.
  // Each has passed the checker.
  std::optional<proof::Certificate> rounds_end;
  std::optional<proof::Certificate> game_ends;  ///< Only with `rounds_end`.
  std::optional<std::int32_t> last_round;       ///< No game gets further, if a figure follows.
  bool is_too_large = false;                    ///< The effort ran out.

  [[nodiscard]] bool holds() const { return game_ends.has_value(); }
};

/// About half a second's worth.
inline constexpr proof::Effort usual_effort{60'000'000};

EndProof prove_end(const Ruleset& rules, proof::Effort& effort);

}  // namespace attrition::engine

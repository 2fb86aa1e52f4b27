#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace attrition::engine::proof {

/// Work that may still be done. It stands in for time, so that results never depend on a clock.
struct Effort {
  std::int64_t left = 0;

  /// False once it has run out.
  bool spend(std::size_t work) { return (left -= static_cast<std::int64_t>(work)) >= 0; }
};

struct Coefficient {
  std::uint32_t column = 0;
  std::int64_t number = 0;
};

/// Variables, none negative, whose sum by `coefficients` is at most `bound`.
struct Constraint {
  std::vector<Coefficient> coefficients;  ///< By rising column.
  std::int64_t bound = 0;                 ///< Not negative.
};

/// Maximises the sum of the `wanted` variables, leaving out those that can grow without end.
/// Returns the dual solution, scaled to integers: a weight for each constraint, such that every
/// column's weighted sum is at least 0, and above 0 for each wanted variable that is bounded.
/// Nothing if the effort runs out, or a number outgrows 62 bits.
std::optional<std::vector<std::int64_t>> solve_dual(const std::vector<Constraint>& constraints,
                                                    std::vector<bool> wanted, Effort& effort);

}  // namespace attrition::engine::proof

#pragma once

#include <algorithm>
#include <cstdint>

#include "ruleset/code.hpp"
#include "ruleset/limits.hpp"

namespace attrition::engine::proof {

/// Bounds on a number. By default, any that an expression can come to.
struct Range {
  std::int32_t least = -limits::result;
  std::int32_t most = limits::result;

  static constexpr Range just(std::int32_t number) { return {number, number}; }
  static constexpr Range from(std::int32_t least) { return {least, limits::result}; }
  static constexpr Range up_to(std::int32_t most) { return {-limits::result, most}; }
  /// Of a condition.
  static constexpr Range truth(bool is_sure, bool is_possible) {
    return {is_sure ? 1 : 0, is_possible ? 1 : 0};
  }

  [[nodiscard]] constexpr bool empty() const { return least > most; }
  [[nodiscard]] constexpr bool is_exact() const { return least == most; }
  [[nodiscard]] constexpr bool may_hold() const { return least != 0 || most != 0; }
  [[nodiscard]] constexpr bool holds() const { return least > 0 || most < 0; }
  [[nodiscard]] constexpr bool within(Range outer) const {
    return least >= outer.least && most <= outer.most;
  }
  [[nodiscard]] constexpr Range clamped(Range bounds) const {
    return {std::clamp(least, bounds.least, bounds.most),
            std::clamp(most, bounds.least, bounds.most)};
  }

  constexpr Range operator-() const { return {-most, -least}; }
  /// The least range that covers both.
  friend constexpr Range operator|(Range a, Range b) {
    return {std::min(a.least, b.least), std::max(a.most, b.most)};
  }
  friend constexpr Range operator&(Range a, Range b) {
    return {std::max(a.least, b.least), std::min(a.most, b.most)};
  }
  friend constexpr bool operator==(Range, Range) = default;
};

inline constexpr Range storable{-limits::stored, limits::stored};
inline constexpr Range not_negative = Range::from(0);

/// `op` is arithmetic, or luck.
Range range_of(Op op, Range left, Range right);

inline Range operator+(Range a, Range b) { return range_of(Op::add, a, b); }

/// The numbers that may stand in this comparison to one of `bound`, among those of `number`.
Range satisfying(Range number, Op comparison, Range bound);

/// For anyone, in any position.
Range range_of(const Code& code, Expr expr);

}  // namespace attrition::engine::proof

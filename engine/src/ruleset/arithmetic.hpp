#pragma once

#include <algorithm>
#include <cstdint>

#include "ruleset/code.hpp"
#include "ruleset/limits.hpp"

// The language's operators, shared by the compiler's constant folding and the game.

namespace attrition::engine {

constexpr std::int32_t saturate(std::int64_t number, std::int32_t limit = limits::result) {
  if (static_cast<std::uint64_t>(number + limit) > std::uint64_t{2} * limit) [[unlikely]]
    return number < 0 ? -limit : limit;
  return static_cast<std::int32_t>(number);
}

constexpr bool is_arithmetic(Op op) { return op <= Op::either; }
constexpr bool is_comparison(Op op) { return op >= Op::equal && op <= Op::at_least; }

/// Rounds towards minus infinity.
constexpr std::int32_t floor_divide(std::int32_t a, std::int32_t b) {
  return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

[[gnu::always_inline]] constexpr std::int32_t calculate(Op op, std::int32_t a, std::int32_t b) {
  switch (op) {
    case Op::add: return saturate(std::int64_t{a} + b);
    case Op::subtract: return saturate(std::int64_t{a} - b);
    case Op::multiply: return saturate(std::int64_t{a} * b);
    case Op::divide: return b == 0 ? 0 : floor_divide(a, b);
    case Op::modulo: return b == 0 ? 0 : a - floor_divide(a, b) * b;
    case Op::min: return std::min(a, b);
    case Op::max: return std::max(a, b);
    case Op::equal: return a == b;
    case Op::unequal: return a != b;
    case Op::less: return a < b;
    case Op::at_most: return a <= b;
    case Op::greater: return a > b;
    case Op::at_least: return a >= b;
    case Op::both: return a != 0 && b != 0;
    case Op::either: return a != 0 || b != 0;
    default: return 0;
  }
}

}  // namespace attrition::engine

#pragma once

#include <algorithm>
#include <cstdint>

#include "document/algorithms.hpp"
#include "ruleset/limits.hpp"
#include "ruleset/words.hpp"

// The language's operators, shared by the compiler's constant folding and the game.

namespace attrition::engine {

constexpr std::int32_t saturate(std::int64_t number, std::int32_t limit = limits::result) {
  if (static_cast<std::uint64_t>(number + limit) > std::uint64_t{2} * limit) [[unlikely]]
    return number < 0 ? -limit : limit;
  return static_cast<std::int32_t>(number);
}

/// Rounds towards minus infinity.
constexpr std::int32_t floor_divide(std::int32_t a, std::int32_t b) {
  return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

/// The comparison that holds with the operands swapped: `>` for `<`. Any other `op` is unchanged.
constexpr Op mirror_of(Op op) {
  switch (op) {
    case Op::less: return Op::greater;
    case Op::at_most: return Op::at_least;
    case Op::greater: return Op::less;
    case Op::at_least: return Op::at_most;
    default: return op;
  }
}

/// The comparison that holds when this one fails: `>=` for `<`.
constexpr Op negation_of(Op comparison) {
  switch (comparison) {
    case Op::equal: return Op::unequal;
    case Op::less: return Op::at_least;
    case Op::at_most: return Op::greater;
    case Op::greater: return Op::at_most;
    case Op::at_least: return Op::less;
    default: return Op::equal;
  }
}

/// `op` must be arithmetic.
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
    default: __builtin_unreachable();
  }
}

// An arithmetic Op that has no case above fails here.
static_assert(all_of(all_ops, [](Op op) {
  return !is_arithmetic(op) || calculate(op, 1, 1) <= limits::result;
}));

}  // namespace attrition::engine

#include "compile/fragment.hpp"

#include <cstdlib>
#include <utility>

#include "ruleset/arithmetic.hpp"

// Folding. An Adjustment followed by a sum, a product, a limit or a comparison with a constant is
// again an Adjustment, so those cost no instruction.

namespace attrition::engine {
namespace {

/// Passes its operand on unchanged. It carries an adjustment that cannot be folded.
constexpr Instruction unchanged{.opcode = Opcode::divide_by, .operand = 1};

Fragment simplified(Fragment x) {
  const Adjustment adjust = x.code.back().adjust;
  return adjust.low == adjust.high && !x.must_run ? Fragment::of(adjust.low) : std::move(x);
}

/// `next(x)`.
Fragment adjusted(Fragment x, Adjustment next) {
  Adjustment& own = x.code.back().adjust;
  const std::int64_t scale = std::int64_t{own.scale} * next.scale;
  const std::int64_t offset = std::int64_t{own.offset} * next.scale + next.offset;
  const auto [low, high] = std::minmax({next(own.low), next(own.high)});
  if (std::abs(scale) <= INT32_MAX && std::abs(offset) <= INT32_MAX) {
    own = {static_cast<std::int32_t>(scale), static_cast<std::int32_t>(offset), low, high};
  } else {
    x.code.emplace_back(unchanged).adjust = {next.scale, next.offset, low, high};
  }
  return simplified(std::move(x));
}

Fragment then(Fragment x, const Instruction& next) {
  x.code.push_back(next);
  return x;
}

constexpr Adjustment at_least(std::int32_t bound) { return {1, 1 - bound, 0, 1}; }
constexpr Adjustment at_most(std::int32_t bound) { return {-1, 1 + bound, 0, 1}; }
constexpr Adjustment negation = at_most(0);

Fragment equal_to(Fragment x, std::int32_t number) {
  const Adjustment range = x.code.back().adjust;
  if (number == range.low) return adjusted(std::move(x), at_most(number));
  if (number == range.high) return adjusted(std::move(x), at_least(number));
  return then(std::move(x), {.opcode = Opcode::equals, .operand = number, .adjust = zero_or_one});
}

Fragment negated(Fragment truth) {
  return truth.is_constant() ? Fragment::of(truth.constant == 0)
                             : adjusted(std::move(truth), negation);
}

Fragment truth_of(Fragment x) { return negated(combine(Op::equal, std::move(x), Fragment::of(0))); }

Fragment with_constant(Op op, Fragment x, std::int32_t number) {
  const auto adjust = [&](Adjustment next) { return adjusted(std::move(x), next); };
  const auto dividing = [&](Opcode opcode) {
    if (number == 0) return adjust({.scale = 0});
    return then(std::move(x), {.opcode = opcode, .operand = number});
  };
  switch (op) {
    case Op::add: return adjust({.offset = number});
    case Op::subtract: return adjust({.offset = -number});
    case Op::multiply: return adjust({.scale = number});
    case Op::divide: return dividing(Opcode::divide_by);
    case Op::modulo: return dividing(Opcode::modulo_by);
    case Op::min: return adjust({.high = number});
    case Op::max: return adjust({.low = number});
    case Op::equal: return equal_to(std::move(x), number);
    case Op::unequal: return negated(equal_to(std::move(x), number));
    case Op::less: return adjust(at_most(number - 1));
    case Op::at_most: return adjust(at_most(number));
    case Op::greater: return adjust(at_least(number + 1));
    default: return adjust(at_least(number));
  }
}

Instruction instruction_for(Op op) {
  const auto comparing = [](Adjustment of_difference) {
    return Instruction{.opcode = Opcode::subtract, .adjust = of_difference};
  };
  switch (op) {
    case Op::add: return {Opcode::add};
    case Op::subtract: return {Opcode::subtract};
    case Op::multiply: return {Opcode::multiply};
    case Op::divide: return {Opcode::divide};
    case Op::modulo: return {Opcode::modulo};
    case Op::min: return {Opcode::min};
    case Op::max: return {Opcode::max};
    case Op::equal: return {.opcode = Opcode::equal, .adjust = zero_or_one};
    case Op::unequal: return {.opcode = Opcode::equal, .adjust = negation};
    case Op::less: return comparing(at_most(-1));
    case Op::at_most: return comparing(at_most(0));
    case Op::greater: return comparing(at_least(1));
    default: return comparing(at_least(0));
  }
}

/// `and` and `or`.
Fragment lazily(Op op, Fragment left, Fragment right) {
  const auto decides = [&](const Fragment& x) {
    return x.is_constant() && (x.constant != 0) == (op == Op::either);
  };
  if (left.is_constant()) return truth_of(std::move(decides(left) ? left : right));
  if (right.is_constant()) {
    if (!decides(right)) return truth_of(std::move(left));
    return adjusted(std::move(left), {.scale = 0, .offset = op == Op::either});
  }

  left.code.push_back({.opcode = op == Op::both ? Opcode::and_then : Opcode::or_else,
                       .operand = static_cast<std::int32_t>(right.code.size())});
  left.code.insert(left.code.end(), right.code.begin(), right.code.end());
  left.code.push_back({.opcode = Opcode::equals, .adjust = negation});
  left.must_run |= right.must_run;
  return left;
}

}  // namespace

std::vector<Instruction> instructions_of(Fragment fragment) {
  if (!fragment.is_constant()) return std::move(fragment.code);
  return {{.adjust = {.offset = fragment.constant}}};
}

Fragment followed_by(Fragment left, Fragment right, const Instruction& last) {
  Fragment both{.must_run = left.must_run || right.must_run};
  both.code = instructions_of(std::move(left));
  for (const Instruction& instruction : instructions_of(std::move(right)))
    ++both.code.emplace_back(instruction).result;
  both.code.push_back(last);
  return both;
}

Fragment combine(Op op, Fragment left, Fragment right) {
  if (left.is_constant() && right.is_constant())
    return Fragment::of(calculate(op, left.constant, right.constant));
  if (op == Op::both || op == Op::either) return lazily(op, std::move(left), std::move(right));
  if (right.is_constant()) return with_constant(op, std::move(left), right.constant);
  if (left.is_constant() && op == Op::subtract)
    return adjusted(std::move(right), {.scale = -1, .offset = left.constant});
  if (left.is_constant() && op != Op::divide && op != Op::modulo)
    return with_constant(mirror_of(op), std::move(right), left.constant);
  return followed_by(std::move(left), std::move(right), instruction_for(op));
}

}  // namespace attrition::engine

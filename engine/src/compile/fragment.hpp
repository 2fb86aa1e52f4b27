#pragma once

#include <vector>

#include "ruleset/program.hpp"

namespace attrition::engine {

/// An expression on its way into the program: a constant, or instructions that leave their result
/// in register 0.
struct Fragment {
  std::vector<Instruction> code;
  std::int32_t constant = 0;
  bool must_run = false;  ///< It may use luck or count towards a limit, so it is never dropped.

  static Fragment of(std::int32_t number) { return {.constant = number}; }
  static Fragment of(const Instruction& instruction) { return {{instruction}}; }

  [[nodiscard]] bool is_constant() const { return code.empty(); }
  [[nodiscard]] bool is(std::int32_t number) const { return is_constant() && constant == number; }
};

/// The adjustment of an instruction that comes to 0 or 1 by itself.
inline constexpr Adjustment zero_or_one{.low = 0, .high = 1};

/// `left op right`, for an arithmetic operator, in as few instructions as it can find.
Fragment combine(Op op, Fragment left, Fragment right);

/// Both operands and then `last`, with nothing folded.
Fragment followed_by(Fragment left, Fragment right, const Instruction& last);

/// The instructions of a fragment, even if it is a constant.
std::vector<Instruction> instructions_of(Fragment fragment);

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <vector>

#include "ruleset/code.hpp"

// Arithmetic on what `self` has to hand, laid out in postfix order, so that it is worked out in one
// loop and not by walking its tree. Luck, groups and cards are left to the tree.

namespace attrition::engine {

struct Plan;
struct Ruleset;

/// One step for a calculator with a stack, whose top is called `x` here.
struct FormulaStep {
  enum class Kind : std::uint8_t {
    done,
    // These push a number.
    constant,
    own,     ///< The actor's cell at `number`.
    shared,  ///< The game's cell at `number`.
    amount,
    round,
    local,
    kind_is,
    is,
    pile_size,
    // These change the top one.
    scale,  ///< `x * number + offset`.
    divide,
    at_most,
    at_least,
    with_number,  ///< `x op number`.
    number_with,  ///< `number op x`.
    // These take two, and leave one.
    multiply,
    combine,  ///< By `op`.
  };

  Kind kind = Kind::done;
  Op op = Op::add;
  std::int32_t number = 0;
  std::int32_t offset = 0;
};

/// Where a formula starts in Formulas::steps, or `none`.
enum class Formula : std::uint32_t { none };

/// A track's `gain` for one kind of gain, with its `kind_is` tests already answered.
struct GainFormula {
  Word as_kind = Word::none;  ///< `none` stands for every kind that it does not mention.
  Formula formula = Formula::none;
};

struct Formulas {
  static constexpr int deepest = 16;

  std::vector<FormulaStep> steps{FormulaStep{}};
  std::vector<Formula> of_term;  ///< By index in Code::terms.
  /// By index in Ruleset::tracks. Each is empty, or ends with the one for `none`.
  std::vector<std::vector<GainFormula>> of_gain;
};

Formulas write_formulas(const Ruleset& rules, const Plan& plan);
/// Leaves everything to the trees.
Formulas no_formulas(const Ruleset& rules);

}  // namespace attrition::engine

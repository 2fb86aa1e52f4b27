#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ruleset/code.hpp"

// Most conditions begin by comparing one stored number with a constant, and most fail there. That
// much is taken out at load, and tested without evaluating anything.

namespace attrition::engine {

struct Plan;
struct Play;
struct Ruleset;

/// Where a number is stored: at State::numbers(self)[place], or State::shared_tracks()[place].
struct Cell {
  std::int16_t place = 0;
  bool shared = true;
};

/// The numbers from `low` to `low + span`. It may wrap round, which is how `!=` is written.
struct Interval {
  std::uint32_t low = 0;
  std::uint32_t span = UINT32_MAX;

  /// The numbers that stand in this comparison to `bound`.
  static Interval of(Op comparison, std::int32_t bound);

  [[nodiscard]] constexpr bool has(std::int32_t number) const {
    return static_cast<std::uint32_t>(number) - low <= span;
  }
};

/// The test that a condition begins with. The default always passes.
struct Guard {
  Interval interval;
  Cell cell;
  bool is_whole = false;  ///< There is no more to the condition.
};

/// All that a play asks of its player, where that is a price and a few guards.
struct FixedTerms {
  std::int32_t price = 0;
  Aim aim = Aim::none;
  std::uint8_t count = 0;  ///< Of the guards.
  std::array<Guard, 3> guards;
};

/// Nothing for a track that cannot be read without looking at the actor's side or cast.
std::optional<Cell> cell_of(const Ruleset& rules, const Plan& plan, Value value);
/// The same for a term, if it is a stored value of `self`.
std::optional<Cell> cell_of(const Ruleset& rules, const Plan& plan, const Term& term);

Guard guard_of(const Ruleset& rules, const Plan& plan, Expr condition);
std::optional<FixedTerms> fixed_terms_of(const Ruleset& rules, const Plan& plan, const Play& play);

}  // namespace attrition::engine

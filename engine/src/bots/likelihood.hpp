#pragma once

#include <cstdint>

#include "machine/evaluator.hpp"

// Conditions as matters of degree. `doom >= 7` is false at 1 and at 6 alike, but a player knows the
// difference, and this is how a bot comes to see a threshold approaching.

namespace attrition::engine {

inline constexpr std::int64_t certain = 4096;

/// How near a comparison is to holding, or how safely it holds: above 0 and at most `certain`.
std::int64_t likelihood(Op comparison, std::int64_t left, std::int64_t right);

/// The same for a whole condition; only a constant one can be 0.
std::int64_t likelihood(const Code& code, const Evaluator& read, Expr condition);

}  // namespace attrition::engine

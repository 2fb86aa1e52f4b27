#pragma once

#include <cstdint>

#include "ruleset/code.hpp"
#include "ruleset/limits.hpp"

namespace attrition::engine {

/// Bounds on what an expression can come to, in any position and with any luck.
struct Range {
  std::int32_t least = -limits::result;
  std::int32_t most = limits::result;
};

Range range_of(const Code& code, Expr expr);

}  // namespace attrition::engine

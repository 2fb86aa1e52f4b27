#pragma once

#include <cstdint>

#include "state/pieces.hpp"

namespace attrition::engine {

/// Bounds on what an expression can come to, in any position and with any luck.
struct Range {
  std::int32_t least = -limits::result;
  std::int32_t most = limits::result;
};

/// What is known of `self`: its kind, and the sides that it may be on.
struct Identity {
  const Ruleset& rules;
  ActorId kind = 0;
  Sides sides = 0;
};

Range range_of(const Code& code, Expr expr, const Identity* self = nullptr);

}  // namespace attrition::engine

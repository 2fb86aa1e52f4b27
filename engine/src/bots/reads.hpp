#pragma once

#include <bitset>
#include <cstdint>

#include "ruleset/limits.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

inline constexpr int most_values = value_count + limits::tracks;

/// What some pieces of a ruleset can read, whoever's it is and whether or not they get that far.
class Reads {
 public:
  explicit Reads(const Code& code) : code_(&code) {}

  Reads& add(Expr expr);
  Reads& add(Who who);
  Reads& add(const Statement& statement);
  Reads& add(Effect effect);
  Reads& add(const Play& play);
  Reads& add(const Rule& rule);

  [[nodiscard]] bool has(Value value) const { return values[static_cast<int>(value)]; }

  std::bitset<most_values> values;

 private:
  const Code* code_;
};

}  // namespace attrition::engine

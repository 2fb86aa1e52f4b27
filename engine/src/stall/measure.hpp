#pragma once

#include <cstdint>
#include <optional>

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Something that the rules make fall, whatever is played and however the luck runs.
struct Measure {
  enum class Kind : std::uint8_t { clock, fatigue, decked, exhaustion };

  Kind kind = Kind::clock;
  std::int32_t last_round = limits::result;  ///< Of a clock.
  Word cause = Word::none;                   ///< Of a clock's ending.
  ActorId actor = no_id;                     ///< Otherwise, one of those who cannot last.
};

/// A proof that every game of the ruleset ends, if one can be read from its rules.
std::optional<Measure> find_measure(const Ruleset& rules);

}  // namespace attrition::engine

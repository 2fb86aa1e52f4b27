#pragma once

#include "lab/answer.hpp"

namespace attrition::engine {

/// Only the fields that every report has.
Node summary_report(const Ruleset& rules, const Tally& tally);

/// Those, and every section.
void write_report(const Ruleset& rules, const Tally& tally, Answer& answer);

/// What any figures from these games must be read with: overflows, and cards that do nothing.
void write_caveats(const Ruleset& rules, std::uint64_t overflows, Answer& answer);

}  // namespace attrition::engine

#pragma once

#include <optional>
#include <string>

#include "text/wording.hpp"

// How an event opens a sentence. Each function also gives the voice that event's names for
// `target`, `amount` and the rest.

namespace attrition::engine {

/// "when an enemy plays a spell card". It takes out those of the tests that it has said.
std::string occasion_of(Wording& wording, Trigger on, const std::optional<Who>& of, Tests& tests);
/// Likewise, and for a rule on a comparison too.
std::string occasion_of(Wording& wording, const Rule& rule, Tests& tests);
/// "at the start of your next turn", for an `at`.
std::string next_occasion(Wording& wording, const Delay& delay);

}  // namespace attrition::engine

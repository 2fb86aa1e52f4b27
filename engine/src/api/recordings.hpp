#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "lab/study.hpp"

// From a run to a recording of one of its games, and from people's recordings to a report.

namespace attrition::engine {

Node recording_of(const Setup& setup, std::uint64_t game);

/// The report of a simulation, for recordings of one ruleset, with their notes. A game's number is
/// its place in `files`. Those that stop before the end are left out, with a caveat.
Node report_of_recordings(const std::vector<std::string>& files,
                          const std::function<std::string(std::size_t index)>& text_of,
                          const std::vector<std::string>& measures = {});

}  // namespace attrition::engine

#pragma once

#include "command_line.hpp"
#include "lab/study.hpp"

namespace attrition::engine::cli {

inline constexpr Option threads_option{"--threads", "N", "How many to use (default: every core)"};

unsigned chosen_threads(const Arguments& arguments);

/// Deals out the study's games to whichever thread is free, and shows the progress.
void play_in_parallel(Study& study, unsigned threads);

}  // namespace attrition::engine::cli

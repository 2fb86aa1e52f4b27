#pragma once

#include <cstdint>
#include <functional>

#include "command_line.hpp"

namespace attrition::engine::cli {

inline constexpr Option threads_option{"--threads", "N", "How many to use (default: every core)"};

unsigned chosen_threads(const Arguments& arguments);

/// Plays games `first` to `last - 1`, on the thread that is numbered `worker`.
using Batch = std::function<void(unsigned worker, std::uint64_t first, std::uint64_t last)>;

/// Deals out the games in batches to whichever thread is free, and shows the progress.
void play_in_parallel(std::uint64_t games, unsigned threads, const Batch& batch);

}  // namespace attrition::engine::cli

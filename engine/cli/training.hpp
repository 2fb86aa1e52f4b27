#pragma once

namespace attrition::engine::cli {

/// Lets bots train on so many threads, with a progress bar and a cache on disk.
void host_training(unsigned threads);

/// While a bot trains, nothing else may write the progress line.
bool is_training();

}  // namespace attrition::engine::cli

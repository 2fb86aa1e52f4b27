#include "parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

#include "document/english.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {

unsigned chosen_threads(const Arguments& arguments) {
  const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
  return static_cast<unsigned>(arguments.number("--threads", cores, 1, 1024));
}

void play_in_parallel(std::uint64_t games, unsigned threads, const Batch& batch) {
  const std::uint64_t size = std::clamp<std::uint64_t>(games / threads / 100, 1, 1000);
  std::atomic<std::uint64_t> dealt = 0;
  std::atomic<std::uint64_t> played = 0;
  const auto work = [&](unsigned worker) {
    for (std::uint64_t first = 0; (first = dealt.fetch_add(size)) < games;) {
      const std::uint64_t last = std::min(first + size, games);
      batch(worker, first, last);
      played += last - first;
    }
  };

  std::vector<std::future<void>> workers;
  for (unsigned worker = 0; worker < threads && worker < games; ++worker) {
    workers.push_back(std::async(std::launch::async, work, worker));
  }
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready) {
      show_progress(fill_in("{} of {} games ({}%)", {played.load(), games, played * 100 / games}));
    }
    worker.get();
  }
  show_progress("");
}

}  // namespace attrition::engine::cli

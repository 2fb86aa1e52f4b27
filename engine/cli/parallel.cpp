#include "parallel.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "document/english.hpp"
#include "lab/answer.hpp"
#include "streams.hpp"
#include "training.hpp"

namespace attrition::engine::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// Threads that share one study.
class StudyPool {
 public:
  StudyPool(Study& study, unsigned threads) : study_(study), threads_(threads) {}

  void work() {
    BatchRunner runner(study_);
    std::unique_lock lock(mutex_);
    try {
      for (std::uint64_t size = 1; !study_.done() && !failed_;) {
        const std::optional<Batch> batch = study_.next(std::min(size, fair_share()), {});
        if (!batch) {
          changed_.wait(lock);
          continue;
        }
        lock.unlock();
        const Clock::time_point began = Clock::now();
        const Tallies tallies = runner.play(*batch);
        size = size_after(*batch, Clock::now() - began);
        lock.lock();
        study_.add(*batch, tallies);
        changed_.notify_all();
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      failed_ = true;
      changed_.notify_all();
      throw;
    }
  }

  std::string progress() {
    constexpr std::uint64_t width = 30;
    const std::lock_guard lock(mutex_);
    const std::uint64_t played = study_.games_played();
    const std::uint64_t all = std::max<std::uint64_t>(study_.games_expected(), 1);
    std::string bar(width, '.');
    std::fill_n(bar.begin(), played * width / all, '#');
    return fill_in("[{}] {}% of {}", {bar, played * 100 / all, games_text(all)});
  }

 private:
  /// Aims at a tenth of a second for a batch. The answer does not depend on their sizes.
  static std::uint64_t size_after(const Batch& batch, Clock::duration took) {
    const double growth = std::chrono::duration<double>(0.1) / (took + Clock::duration(1));
    const auto games = static_cast<double>(batch.last - batch.first);
    return 1 + static_cast<std::uint64_t>(games * std::min(growth, 4.0));
  }

  /// Shrinks towards the end, so that the threads finish together.
  [[nodiscard]] std::uint64_t fair_share() const {
    return 1 + (study_.games_expected() - study_.games_played()) / (2 * threads_ - 1);
  }

  Study& study_;
  unsigned threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  bool failed_ = false;
};

}  // namespace

unsigned chosen_threads(const Arguments& arguments) {
  const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
  return static_cast<unsigned>(arguments.number("--threads", cores, 1, 1024));
}

void play_in_parallel(Study& study, unsigned threads) {
  StudyPool pool(study, threads);
  std::vector<std::future<void>> workers(std::min<std::uint64_t>(threads, study.games_expected()));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, &StudyPool::work, &pool);
  }
  for (const std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready) {
      if (!is_training()) show_progress(pool.progress());
    }
  }
  show_progress("");
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace attrition::engine::cli

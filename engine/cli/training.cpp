#include "training.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <future>
#include <iterator>

#include "document/english.hpp"
#include "learning/coach.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 200;

/// Empty for no cache.
fs::path cache_folder() {
  if (const char* chosen = std::getenv("ATTRITION_CACHE")) return chosen;
  const char* const caches = std::getenv("XDG_CACHE_HOME");
  if (caches != nullptr && *caches != '\0') return fs::path(caches) / "attrition";
  const char* const home = std::getenv("HOME");
  return home != nullptr ? fs::path(home) / ".cache" / "attrition" : fs::path();
}

std::string load(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

void drop_oldest(const fs::path& folder) {
  std::error_code ignored;
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".bot")
      files.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::sort(files.rbegin(), files.rend());
  for (std::size_t index = most_files; index < files.size(); ++index)
    fs::remove(files[index].second, ignored);
}

/// A failure only means training again, and a file that is cut short fails its checksum.
void store(const fs::path& file, const std::string& bytes) {
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  std::ofstream(file, std::ios::binary) << bytes;
  drop_oldest(file.parent_path());
}

std::atomic<int> percent_trained = 100;

}  // namespace

void host_training(unsigned threads) {
  TrainingHost& host = training_host();
  host.workers.count = static_cast<int>(threads);
  host.workers.run = [threads](const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;
    for (unsigned worker = 1; worker < threads; ++worker)
      others.push_back(std::async(std::launch::async, work, worker));
    work(0);
    for (std::future<void>& other : others) other.get();
  };
  host.show_progress = [](float share) {
    const int percent = static_cast<int>(share * 100);
    if (percent_trained.exchange(percent) != percent)
      show_progress(percent < 100 ? fill_in("The bot is learning the game: {}%", {percent}) : "");
  };

  const fs::path folder = cache_folder();
  if (folder.empty()) return;
  host.load = [folder](const std::string& key) { return load(folder / (key + ".bot")); };
  host.store = [folder](const std::string& key, const std::string& bytes) {
    store(folder / (key + ".bot"), bytes);
  };
}

bool is_training() { return percent_trained < 100; }

}  // namespace attrition::engine::cli

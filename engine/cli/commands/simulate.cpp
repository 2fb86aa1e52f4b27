#include <memory>

#include "commands.hpp"
#include "common.hpp"
#include "io/report.hpp"
#include "lab/simulation.hpp"
#include "parallel.hpp"
#include "report_text.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

Summary play_games(const Ruleset& rules, const RunSettings& run, std::uint64_t games,
                   unsigned threads) {
  struct Worker {
    Simulation simulation;
    Summary summary{};
  };
  // Each thread makes its own, so that no two share a cache line.
  std::vector<std::unique_ptr<Worker>> workers(threads);
  play_in_parallel(games, threads, [&](unsigned index, std::uint64_t first, std::uint64_t last) {
    std::unique_ptr<Worker>& worker = workers[index];
    if (!worker) worker.reset(new Worker{{rules, run.bots, run.seed}});
    worker->simulation.run(first, last, worker->summary);
  });
  Summary total;
  for (const auto& worker : workers) {
    if (worker) total.merge(worker->summary);
  }
  return total;
}

void run_simulate(const Arguments& arguments) {
  const std::uint64_t games = arguments.number("--games", 1000, 1, most_games);
  const std::uint64_t seed = chosen_seed(arguments);
  const unsigned threads = chosen_threads(arguments);
  const auto ruleset = chosen_ruleset(arguments);
  const Ruleset& rules = ruleset->rules;
  const RunSettings run = run_settings(rules, seed, arguments.all("--bot"));

  const Summary summary = play_games(rules, run, games, threads);
  if (!arguments.has("--json")) return print(report_text(full_report(rules, run, summary)));
  print_json(arguments.has("--summary") ? summary_report(rules, summary)
                                        : full_report(rules, run, summary));
}

}  // namespace

Command simulate_command() {
  return {"simulate", "Have bots play many games, and report how they end",
          with_ruleset_options({
              {"--games", "N", "How many (default 1000)"},
              {"--bot", "[SIDE=]NAME", "Who plays (default: the side's own bot, else greedy)",
               Option::Count::many},
              threads_option,
              {"--summary", "", "Keep only the main fields of the report"},
          }),
          run_simulate};
}

}  // namespace attrition::engine::cli

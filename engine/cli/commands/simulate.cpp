#include "lab/questions/simulate.hpp"
#include "api/questions.hpp"
#include "api/recordings.hpp"
#include "api/shards.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "document/strings.hpp"
#include "lab_options.hpp"
#include "parallel.hpp"
#include "session/options.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

Shard chosen_shard(const Arguments& arguments) {
  if (!arguments.has("--shard")) return {};
  const std::string text = arguments.text("--shard");
  const std::vector<std::string_view> parts = split_at('/', text);
  const auto number = [&](std::size_t part) {
    return parts.size() == 2 ? read_unsigned(parts[part]).value_or(0) : 0;
  };
  const Shard shard{number(0), number(1)};
  if (shard.index < 1 || shard.index > shard.count || shard.count > most_games) {
    throw UsageError("--shard takes I/N, where I is from 1 to N, such as 3/8");
  }
  return shard;
}

void run_simulate(const Arguments& arguments) {
  const Node options = chosen_options(arguments);
  const Shard shard = chosen_shard(arguments);
  const unsigned threads = chosen_threads(arguments);
  const Setup setup = read_setup(chosen_ruleset(arguments), options);
  if (arguments.has("--game")) {
    return print_json(recording_of(setup, arguments.number("--game", 0, 0, 2 * most_games)));
  }

  const bool summary_only = arguments.has("--summary");
  ReportStudy study(setup, summary_only, shard);
  play_in_parallel(study, threads);
  Node report = study.answer();
  if (!arguments.has("--shard")) return print_answer(arguments, report);
  // A shard is only of use to `merge`, so it is JSON whether or not that was asked for.
  report.add("shard", shard_node(setup, summary_only, shard, study.counted()));
  print_json(report);
}

}  // namespace

Command simulate_command() {
  return {"simulate", "Have bots play many games, and report how they go",
          with_run_options({
              measure_option,
              {"--summary", "", "Keep only the main fields of the report, which is fastest"},
              {"--shard", "I/N", "Play only part I of N, as JSON for `merge`"},
              {"--game", "I", "Print a recording of game I of the run, for `replay`"},
          }),
          run_simulate};
}

}  // namespace attrition::engine::cli

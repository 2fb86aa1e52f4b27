#include "lab/questions/simulate.hpp"

#include <algorithm>

#include "lab/report/report.hpp"
#include "lab/report/reporter.hpp"

namespace attrition::engine {

Batch Shard::of(std::uint64_t games) const {
  const auto start = [&](std::uint64_t before) {
    return games / count * before + std::min(games % count, before);
  };
  return {0, start(index - 1), start(index)};
}

ReportStudy::ReportStudy(Setup given, bool summary_only, Shard shard)
    : Study(std::move(given)), summary_only_(summary_only) {
  schedule(shard.of(setup().games));
}

Tallies ReportStudy::play(const Batch& batch, Simulators& simulators) const {
  Tallies tallies(1);
  Simulation& simulation = simulators[0].simulation;
  if (summary_only_) {
    simulation.run(batch.first, batch.last, tallies[0].summary);
  } else {
    Reporter reporter(base_rules(), tallies[0], Reporter::Detail::everything);
    for (std::uint64_t game = batch.first; game < batch.last; ++game) {
      reporter.play(simulation, game);
    }
  }
  return tallies;
}

Node ReportStudy::report_of(const Tally& games) const {
  if (summary_only_) return summary_report(base_rules(), games);
  Answer answer;
  write_report(base_rules(), games, answer);
  sign(answer);
  return answer.take();
}

}  // namespace attrition::engine

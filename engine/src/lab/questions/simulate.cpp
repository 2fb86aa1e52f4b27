#include "lab/questions/simulate.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "lab/report/measures.hpp"
#include "lab/report/report.hpp"
#include "lab/report/reporter.hpp"
#include "lab/report/trust.hpp"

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

void ReportStudy::set_up(std::uint64_t trial, Simulators& simulators) const {
  Study::set_up(trial, simulators);
  if (!summary_only_) set_up_random_stand_ins(setup(), simulators);
}

Tallies ReportStudy::play(const Batch& batch, Simulators& simulators) const {
  Tallies tallies(1);
  Simulation& simulation = simulators[0].simulation;
  if (summary_only_ && setup().measures.empty()) {
    simulation.run(batch.first, batch.last, tallies[0].summary);
    return tallies;
  }
  Reporter reporter(simulators[0].ruleset->rules, tallies[0],
                    summary_only_ ? Reporter::Detail::summary : Reporter::Detail::everything);
  const std::vector<SideId> on_trial =
      summary_only_ ? std::vector<SideId>() : sides_on_trial(setup());
  for (std::uint64_t game = batch.first; game < batch.last; ++game)
    try_random_stand_ins(reporter.play(simulation, game), game, on_trial, simulators, tallies[0]);
  return tallies;
}

Node ReportStudy::report_of(const Tally& games) const {
  if (summary_only_) {
    MeasureList measures(setup().measures);
    measures.add(games);
    Node summary = summary_report(base_rules(), games);
    if (!setup().measures.empty()) summary.add("measures", measures.list());
    return summary;
  }
  Answer answer;
  write_report(base_rules(), games, answer);
  write_measures(setup().measures, games, answer);
  write_trust(setup(), games, answer);
  sign(answer);
  return answer.take();
}

}  // namespace attrition::engine

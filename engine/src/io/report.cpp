#include "io/report.hpp"

#include <algorithm>
#include <cmath>

#include "io/options.hpp"

namespace attrition::engine {
namespace {

/// Six places are plenty, and hide any difference between targets in the last bit.
double to_six_places(double number) { return std::round(number * 1e6) / 1e6; }

/// By nearest rank; 0 if there are no games.
std::int32_t round_at_percentile(const Summary& summary, std::uint64_t percent) {
  std::uint64_t seen = 0;
  for (const auto& [round, games] : summary.rounds) {
    seen += games;
    if (seen * 100 >= summary.games * percent) return round;
  }
  return 0;
}

Node rounds_node(const Summary& summary) {
  Node histogram = Node::table();
  std::uint64_t total = 0;
  for (const auto& [round, games] : summary.rounds) {
    histogram.add(std::to_string(round), games);
    total += games * static_cast<std::uint64_t>(round);
  }
  const auto games = static_cast<double>(std::max<std::uint64_t>(summary.games, 1));
  Node node = Node::table();
  node.add("mean", to_six_places(static_cast<double>(total) / games));
  node.add("median", round_at_percentile(summary, 50));
  node.add("p5", round_at_percentile(summary, 5));
  node.add("p95", round_at_percentile(summary, 95));
  node.add("min", round_at_percentile(summary, 0));
  node.add("max", round_at_percentile(summary, 100));
  node.add("histogram", std::move(histogram));
  return node;
}

}  // namespace

RunSettings run_settings(const Ruleset& rules, std::uint64_t seed,
                         const std::vector<std::string>& bots) {
  RunSettings run{seed, chosen_bots(rules, bots)};
  for (std::size_t side = 0; side < run.bots.size(); ++side) {
    if (run.bots[side].empty()) run.bots[side] = default_bot(rules.sides[side]);
  }
  return run;
}

Node rate_node(std::uint64_t count, std::uint64_t games) {
  constexpr double z = 1.959964;
  const auto k = static_cast<double>(count);
  const auto n = static_cast<double>(games);
  const double rate = games > 0 ? k / n : 0;
  const double centre = (k + z * z / 2) / (n + z * z);
  const double spread = z * std::sqrt(k * (1 - rate) + z * z / 4) / (n + z * z);
  Node node = Node::table();
  node.add("rate", to_six_places(rate));
  node.add("low", to_six_places(std::max(centre - spread, 0.0)));
  node.add("high", to_six_places(std::min(centre + spread, 1.0)));
  return node;
}

Node summary_report(const Ruleset& rules, const Summary& summary) {
  Node report = Node::table();
  report.add("games", summary.games);
  Node& wins = report.add("wins", Node::table());
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    wins.add(rules.sides[side].id, summary.wins[side]);
  }
  report.add("ties", summary.ties);
  report.add("losses", summary.losses);
  report.add("unfinished", summary.unfinished);
  Node& causes = report.add("causes", Node::table());
  for (std::size_t word = 0; word < summary.causes.size(); ++word) {
    if (summary.causes[word] > 0) causes.add(rules.words[word], summary.causes[word]);
  }
  report.add("actions", summary.actions);
  report.add("rounds", rounds_node(summary));
  report.add("signature", hex_digits(summary.signature));
  return report;
}

Node full_report(const Ruleset& rules, const RunSettings& run, const Summary& summary) {
  Node report = summary_report(rules, summary);
  report.add("seed", std::to_string(run.seed));
  Node bots = Node::table();
  Node rates = Node::table();
  Node& wins = rates.add("wins", Node::table());
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    bots.add(rules.sides[side].id, run.bots[side]);
    wins.add(rules.sides[side].id, rate_node(summary.wins[side], summary.games));
  }
  rates.add("ties", rate_node(summary.ties, summary.games));
  rates.add("losses", rate_node(summary.losses, summary.games));
  rates.add("unfinished", rate_node(summary.unfinished, summary.games));
  report.add("bots", std::move(bots));
  report.add("rates", std::move(rates));
  report.add("overflows", summary.overflows);
  return report;
}

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "lab/summary.hpp"

namespace attrition::engine {

/// Any more, and a report's sums could overflow.
inline constexpr std::uint64_t most_games = 1'000'000'000'000;

/// What is simulated, besides the ruleset.
struct RunSettings {
  std::uint64_t seed = 1;
  std::vector<std::string> bots;  ///< One for each side.
};

/// `bots` are as for chosen_bots(); a side that they leave out gets its default.
RunSettings run_settings(const Ruleset& rules, std::uint64_t seed,
                         const std::vector<std::string>& bots);

/// Only the fields that every report has.
Node summary_report(const Ruleset& rules, const Summary& summary);

/// Those, with the seed, the bots, the rates with their intervals, and the overflows.
Node full_report(const Ruleset& rules, const RunSettings& run, const Summary& summary);

/// `{rate, low, high}`: a share of some games, with its 95% Wilson interval.
Node rate_node(std::uint64_t count, std::uint64_t games);

}  // namespace attrition::engine

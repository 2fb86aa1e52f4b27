#include "lab/review/nash.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace attrition::engine {

namespace {

std::vector<double> wins_against(const WinGrid& wins, const std::vector<double>& mix) {
  std::vector<double> shares;
  for (const std::vector<double>& row : wins)
    shares.push_back(std::inner_product(row.begin(), row.end(), mix.begin(), 0.0));
  return shares;
}

/// Regret matching, in which later rounds count for more. Entrants that are alike get like shares.
std::vector<double> unbeaten_mix(const WinGrid& wins) {
  constexpr int rounds = 20'000;
  const std::size_t count = wins.size();
  std::vector<double> regrets(count);
  std::vector<double> mix(count, 1 / static_cast<double>(count));
  std::vector<double> mean(count);
  for (int round = 1; round <= rounds; ++round) {
    const std::vector<double> shares = wins_against(wins, mix);
    for (std::size_t one = 0; one < count; ++one)
      regrets[one] = std::max(0.0, regrets[one] + shares[one] - 0.5);
    const double all = std::accumulate(regrets.begin(), regrets.end(), 0.0);
    for (std::size_t one = 0; one < count; ++one) {
      if (all > 0) mix[one] = regrets[one] / all;
      mean[one] += (mix[one] - mean[one]) * 2 / (round + 1);
    }
  }
  return mean;
}

}  // namespace

NashRanking::NashRanking(const WinGrid& wins)
    : mix(unbeaten_mix(wins)), against_mix(wins_against(wins, mix)), order(wins.size()) {
  // Those in the mix come first, by their shares. The rest go by how they fare against it, and
  // where that is much the same, against everyone.
  const auto rank_of = [&](std::size_t one) {
    return std::tuple(-std::lround(50 * mix[one]), -std::lround(25 * against_mix[one]),
                      -std::accumulate(wins[one].begin(), wins[one].end(), 0.0), one);
  };
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::size_t one, std::size_t other) { return rank_of(one) < rank_of(other); });
}

}  // namespace attrition::engine

#include "lab/statistics.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "lab/asking.hpp"
#include "state/luck.hpp"

namespace attrition::engine {
namespace {

/// In how many of 1,000 experiments the interval holds the truth. The standard error is 7.
int covered(double truth, const std::function<Estimate(Generator&, int number)>& experiment) {
  Generator generator(1);
  int count = 0;
  for (int number = 0; number < 1000; ++number) {
    count += experiment(generator, number).excludes(truth) ? 0 : 1;
  }
  return count;
}

TEST(Intervals, OfAReportCoverAKnownRate95TimesIn100) {
  for (const int odds : {10, 30, 50}) {
    const auto coin = weighted_coin(odds);
    const auto run = [&](Generator& /*generator*/, int seed) {
      const Node report =
          answer_to(coin, "simulate", R"({"games":120,"seed":")" + std::to_string(seed) + "\"}");
      return Estimate::from_node(report["rates"]["wins"]["red"]);
    };
    EXPECT_NEAR(covered(odds / 100.0, run), 950, 25) << odds;
  }
}

TEST(Intervals, CoverAMeanFromFewGames) {
  const auto eight_throws = [](Generator& generator, int /*number*/) {
    Bars bars;
    for (int game = 0; game < 8; ++game) {
      const std::uint32_t first = generator.below(6);
      bars.add(first + generator.below(6), game);
    }
    return mean_of(bars);
  };
  EXPECT_NEAR(covered(5, eight_throws), 950, 25);
}

TEST(Intervals, CoverAPairedDifference) {
  const auto compare = [](Generator& generator, int /*number*/) {
    Bars changes;
    for (int game = 0; game < 200; ++game) {
      const std::uint32_t roll = generator.below(100);
      changes.add(roll < 12 ? 1 : roll < 17 ? -1 : 0, game);
    }
    return paired_rate_of(changes);
  };
  EXPECT_NEAR(covered(0.07, compare), 950, 25);
}

TEST(Intervals, AllowForTheTurnsOfAGameBeingAlike) {
  const auto all_or_nothing = [](Generator& generator, int /*number*/) {
    Bars sums;
    for (int game = 0; game < 100; ++game) {
      const std::uint32_t turns = 10 + generator.below(20);
      PooledRate::add(sums, generator.below(10) < 4 ? turns : 0, turns);
    }
    return PooledRate::of(sums);
  };
  EXPECT_NEAR(covered(0.4, all_or_nothing), 950, 25);
}

TEST(Intervals, ReadWell) {
  EXPECT_EQ(rate_of(5, 10).text(), "50.0% (23.7 to 76.3)");
  EXPECT_EQ(rate_of(1, 100'000).text(), "<0.1% (0.0 to 0.0)");
  EXPECT_EQ(write_json(rate_of(0, 0).to_node()), "null");
  Bars one;
  one.add(-3, 0);
  EXPECT_EQ(mean_of(one).text(), "-3.0");
  EXPECT_EQ(write_json(mean_of(one).to_node()), R"({"mean":-3,"low":null,"high":null})");
  EXPECT_EQ(decimal(-0.04, 1), "0.0");
}

TEST(Spread, IsExactForSmallNumbersAndWithinOnePercentForLarge) {
  for (std::int32_t number = -1'000'000; number <= 1'000'000; number += 1 + std::abs(number) / 97) {
    Spread spread;
    spread.add(number);
    const std::int64_t kept = spread.bars().all().at(0).key;
    EXPECT_LE(std::abs(number - kept), std::abs(number) <= 256 ? 0 : std::abs(number) / 100);
    spread.add(Bar{kept, 1});
    EXPECT_EQ(spread.bars()[kept].count, 2U) << number;
  }
}

}  // namespace
}  // namespace attrition::engine

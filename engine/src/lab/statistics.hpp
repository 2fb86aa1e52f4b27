#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "lab/tally.hpp"

// From integer tallies to figures with 95% intervals. Only + - * / and the square root are used,
// which IEEE 754 fixes to the last bit, so every target gives the same.

namespace attrition::engine {

struct Estimate {
  enum class Kind : std::uint8_t {
    unknown,  ///< There was nothing to count.
    rate,     ///< A share from 0 to 1, or the difference of two.
    mean,
  };

  Kind kind = Kind::unknown;
  double value = 0;
  double low = 0;  ///< With `high`, infinite where one game is all there is to go by.
  double high = 0;

  [[nodiscard]] bool is_known() const { return kind != Kind::unknown; }
  [[nodiscard]] bool excludes(double number) const { return number < low || number > high; }

  /// `{rate, low, high}`, `{mean, low, high}` or null.
  [[nodiscard]] Node to_node() const;
  static Estimate from_node(const Node& node);
  /// "53.9% (50.8 to 57.0)".
  [[nodiscard]] std::string text() const;
};

/// With Wilson's interval.
Estimate rate_of(std::uint64_t count, std::uint64_t games);

/// Of the keys, with Student's interval.
Estimate mean_of(const Bars& bars);

/// How much a rate rose, from games played both ways: `bars` has -1, 0 or 1 for each. The interval
/// is Bonett and Price's, which holds up where few games differ.
Estimate paired_rate_of(const Bars& bars);

/// With an interval that holds for all of so many questions at once, by Bonferroni's rule.
Estimate widened(const Estimate& estimate, std::size_t questions);
/// The number that so large a share of these, from 0 to 1, lie below; 0 if there are none.
double quantile(std::vector<double> numbers, double share);

/// A share of things that come many to a game, such as turns. Those of one game are alike, so the
/// interval comes from how the games differ.
class PooledRate {
 public:
  static void add(Bars& sums, std::uint64_t hits, std::uint64_t tries);
  static Estimate of(const Bars& sums);

 private:
  enum Sum : std::uint8_t { games, all_hits, all_tries, hits_squared, tries_squared, products };
};

/// The key at that rank, where 0 is the least and 100 the greatest; 0 if there are none.
std::int64_t percentile(const Bars& bars, std::uint64_t percent);

/// Reals are given to six places.
double to_six_places(double number);
/// "-3.50".
std::string decimal(double number, int places);
/// "53.9%".
std::string percent(double share);

}  // namespace attrition::engine

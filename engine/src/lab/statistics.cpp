#include "lab/statistics.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "document/english.hpp"

namespace attrition::engine {
namespace {

constexpr double z95 = 1.959964;
constexpr double boundless = std::numeric_limits<double>::infinity();

double real(std::uint64_t count) { return static_cast<double>(count); }

/// The 97.5th percentile of Student's t; past the table, by its expansion about the normal one.
double t95(std::uint64_t freedom) {
  constexpr std::array few{12.706, 4.303, 3.183, 2.776, 2.571};
  if (freedom <= few.size()) return few[freedom - 1];
  const double inverse = 1 / real(freedom);
  return z95 + inverse * (2.372271 + inverse * (2.822499 + inverse * 2.555850));
}

}  // namespace

Node Estimate::to_node() const {
  if (!is_known()) return {};
  Node node = Node::table();
  node.add(kind == Kind::rate ? "rate" : "mean", to_six_places(value));
  node.add("low", to_six_places(low));
  node.add("high", to_six_places(high));
  return node;
}

Estimate Estimate::from_node(const Node& node) {
  if (node.members().size() != 3 || node.find("low") == nullptr) return {};
  const Member& middle = node.members().front();
  if (middle.key != "rate" && middle.key != "mean") return {};
  return {middle.key == "rate" ? Kind::rate : Kind::mean, middle.value.real(), node["low"].real(),
          node["high"].real()};
}

std::string Estimate::text() const {
  const bool is_rate = kind == Kind::rate;
  const auto figure = [&](double number) { return decimal(number * (is_rate ? 100 : 1), 1); };
  std::string middle = is_rate ? percent(value) : figure(value);
  if (low == -boundless) return middle;
  return fill_in("{} ({} to {})", {middle, figure(low), figure(high)});
}

Estimate rate_of(std::uint64_t count, std::uint64_t games) {
  if (games == 0) return {};
  const double rate = real(count) / real(games);
  const double padded = real(games) + z95 * z95;
  const double centre = (real(count) + z95 * z95 / 2) / padded;
  const double reach = z95 * std::sqrt(real(count) * (1 - rate) + z95 * z95 / 4) / padded;
  return {Estimate::Kind::rate, rate, std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

Estimate mean_of(const Bars& bars) {
  const std::uint64_t total = bars.total();
  if (total == 0) return {};
  double mean = 0;
  for (const Bar& bar : bars.all()) mean += static_cast<double>(bar.key) * real(bar.count);
  mean /= real(total);
  double squares = 0;
  for (const Bar& bar : bars.all()) {
    const double gap = static_cast<double>(bar.key) - mean;
    squares += gap * gap * real(bar.count);
  }
  const double reach =
      total == 1 ? boundless : t95(total - 1) * std::sqrt(squares / real(total - 1) / real(total));
  return {Estimate::Kind::mean, mean, mean - reach, mean + reach};
}

Estimate paired_rate_of(const Bars& bars) {
  const double games = real(bars.total());
  if (games == 0) return {};
  const double gained = (real(bars[1].count) + 1) / (games + 2);
  const double lost = (real(bars[-1].count) + 1) / (games + 2);
  const double centre = gained - lost;
  const double reach = z95 * std::sqrt((gained + lost - centre * centre) / (games + 2));
  return {Estimate::Kind::rate, (real(bars[1].count) - real(bars[-1].count)) / games,
          std::max(-1.0, centre - reach), std::min(1.0, centre + reach)};
}

Estimate widened(const Estimate& estimate, std::size_t questions) {
  // The normal distribution's, for 1, 2, 4, 8… questions.
  constexpr std::array reaches{z95,   2.241, 2.498, 2.734, 2.955, 3.163, 3.359,
                               3.546, 3.724, 3.895, 4.060, 4.218, 4.371, 4.519};
  const std::size_t doublings = std::min<std::size_t>(
      std::bit_width(std::max<std::size_t>(questions, 1) - 1), reaches.size() - 1);
  const double extra = (estimate.high - estimate.low) / 2 * (reaches[doublings] / z95 - 1);
  return {estimate.kind, estimate.value, estimate.low - extra, estimate.high + extra};
}

double quantile(std::vector<double> numbers, double share) {
  if (numbers.empty()) return 0;
  std::sort(numbers.begin(), numbers.end());
  const double place = share * real(numbers.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const double next = numbers[std::min(below + 1, numbers.size() - 1)];
  return numbers[below] + (next - numbers[below]) * (place - real(below));
}

void PooledRate::add(Bars& sums, std::uint64_t hits, std::uint64_t tries) {
  const std::array terms{std::uint64_t{1}, hits, tries, hits * hits, tries * tries, hits * tries};
  for (int sum = games; sum <= products; ++sum) sums.add(sum, Bar::no_game, terms[sum]);
}

Estimate PooledRate::of(const Bars& sums) {
  Estimate estimate = rate_of(sums[all_hits].count, sums[all_tries].count);
  if (!estimate.is_known()) return estimate;
  const std::uint64_t count = sums[games].count;
  if (count < 2) return {estimate.kind, estimate.value, 0, 1};

  const auto sum = [&](Sum which) { return real(sums[which].count); };
  const double rate = estimate.value;
  const double squares =
      sum(hits_squared) - 2 * rate * sum(products) + rate * rate * sum(tries_squared);
  const double reach = t95(count - 1) / sum(all_tries) *
                       std::sqrt(std::max(0.0, squares) * real(count) / real(count - 1));
  // Never narrower than if every try stood alone.
  estimate.low = std::clamp(rate - reach, 0.0, estimate.low);
  estimate.high = std::clamp(rate + reach, estimate.high, 1.0);
  return estimate;
}

std::int64_t percentile(const Bars& bars, std::uint64_t percent) {
  const std::uint64_t total = bars.total();
  std::uint64_t seen = 0;
  for (const Bar& bar : bars.all()) {
    seen += bar.count;
    if (seen * 100 >= total * percent) return bar.key;
  }
  return 0;
}

double to_six_places(double number) { return std::round(number * 1e6) / 1e6; }

std::string decimal(double number, int places) {
  for (int place = 0; place < places; ++place) number *= 10;
  const std::int64_t units = std::llround(number);
  std::string digits = std::to_string(std::abs(units));
  const auto decimals = static_cast<std::size_t>(places);
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  if (places > 0) digits.insert(digits.size() - decimals, ".");
  return units < 0 ? '-' + digits : digits;
}

std::string percent(double share) {
  // Rounding must not turn a rare event into 0% or a near-certain one into 100%.
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share >= 0.9995 && share < 1) return ">99.9%";
  return decimal(share * 100, 1) + '%';
}

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <vector>

namespace attrition::engine {

/// What bots weigh everything in: hundredths of a hit point.
using Worth = std::int64_t;

/// The worth of a stat or a track at each level: straight between its knots, and flat beyond them.
class Curve {
 public:
  struct Knot {
    std::int32_t level = 0;
    Worth worth = 0;
  };

  /// Worth nothing at any level.
  Curve() = default;
  /// The knots must rise in level.
  explicit Curve(std::vector<Knot> knots);

  [[nodiscard]] bool empty() const { return knots_.empty(); }

  [[nodiscard]] Worth at(std::int64_t level) const {
    const auto index = static_cast<std::uint64_t>(level - first_in_table_);
    if (index < table_size_) [[likely]]
      return table_[index];
    return empty() ? 0 : by_knots(level);
  }

 private:
  [[nodiscard, gnu::pure]] Worth by_knots(std::int64_t level) const;

  std::vector<Knot> knots_;
  std::int64_t first_in_table_ = 0;
  std::uint64_t table_size_ = 0;
  std::vector<Worth> table_;  ///< The levels near 0, where nearly every value stays.
};

}  // namespace attrition::engine

#include "bots/curve.hpp"

#include <algorithm>
#include <utility>

namespace attrition::engine {

Curve::Curve(std::vector<Knot> knots) : knots_(std::move(knots)) {
  constexpr std::int32_t lowest = -32;
  constexpr std::int32_t highest = 200;
  first_in_table_ = std::max(knots_.front().level, lowest);
  const std::int32_t last = std::min(knots_.back().level, highest);
  for (auto level = first_in_table_; level <= last; ++level) table_.push_back(by_knots(level));
  table_size_ = table_.size();
}

[[gnu::noinline]] Worth Curve::by_knots(std::int64_t level) const {
  const auto above = std::find_if(knots_.begin(), knots_.end(),
                                  [&](const Knot& knot) { return knot.level >= level; });
  if (above == knots_.end()) return knots_.back().worth;
  if (above == knots_.begin() || above->level == level) return above->worth;
  const Knot below = *(above - 1);
  return below.worth +
         (above->worth - below.worth) * (level - below.level) / (above->level - below.level);
}

}  // namespace attrition::engine

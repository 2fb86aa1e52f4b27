#pragma once

#include <array>

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Players who start with much the same cards and abilities share one net, through which each sees
/// the table from its own seat. With a net each, one would by chance learn the better plan, and a
/// fair game would seem to favour that seat.
class LikeSeats {
 public:
  LikeSeats() = default;
  explicit LikeSeats(const Ruleset& rules);

  /// The first side that is like this one, which may be itself.
  [[nodiscard]] SideId first_like(SideId side) const { return first_[side]; }
  /// How many sides before it are like it.
  [[nodiscard]] int place_of(SideId side) const;
  /// Where `other` would sit, if the sides like `viewer` moved round until that came first.
  [[nodiscard]] SideId seen_by(SideId viewer, SideId other) const;

  bool operator==(const LikeSeats& other) const = default;

 private:
  std::array<SideId, limits::sides> first_{0, 1, 2, 3};
};

}  // namespace attrition::engine

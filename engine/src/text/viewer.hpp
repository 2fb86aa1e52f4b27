#pragma once

#include "state/pieces.hpp"

namespace attrition::engine {

/// Whom something is shown to.
class Viewer {
 public:
  /// Sees everything.
  static constexpr Viewer referee() { return {0, no_side}; }
  /// Sees only what every side does.
  static constexpr Viewer onlooker() { return {all_sides, no_side}; }
  static constexpr Viewer of(SideId side) { return {only_side(side), side}; }

  [[nodiscard]] constexpr bool sees(Sides seen_by) const { return (seen_by & sides_) == sides_; }
  [[nodiscard]] constexpr bool sees_all() const { return sides_ == 0; }
  [[nodiscard]] constexpr bool shares_secrets_of(SideId side) const {
    return sees(only_side(side));
  }
  /// `no_side` for the referee and the onlooker.
  [[nodiscard]] constexpr SideId side() const { return side_; }

 private:
  constexpr Viewer(Sides sides, SideId side) : sides_(sides), side_(side) {}

  Sides sides_;
  SideId side_;
};

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/study.hpp"

namespace attrition::engine {

/// One key of the ruleset, and the values to try for it.
struct Axis {
  std::string path;
  std::vector<Node> values;  ///< Never empty.
};

/// Every combination of some axes' values. A point is a number, in which the last axis runs
/// fastest.
struct Grid {
  std::vector<Axis> axes;

  [[nodiscard]] std::uint64_t size() const;
  /// Its place on each axis.
  [[nodiscard]] std::vector<std::size_t> places(std::uint64_t point) const;

  [[nodiscard]] Change change(std::uint64_t point) const;
  /// By path.
  [[nodiscard]] Node values(std::uint64_t point) const;
  /// "fatigue.step = 2 and draw.opening = 4".
  [[nodiscard]] std::string text(std::uint64_t point) const;
};

}  // namespace attrition::engine

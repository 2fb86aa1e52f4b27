#pragma once

// The standard searches, for a whole range. The oldest Emscripten that we support has no
// `std::ranges` algorithms.

#include <algorithm>

namespace attrition::engine {

template <class Range, class Test>
constexpr bool any_of(const Range& range, Test test) {
  return std::any_of(range.begin(), range.end(), test);
}

template <class Range, class Test>
constexpr bool all_of(const Range& range, Test test) {
  return std::all_of(range.begin(), range.end(), test);
}

template <class Range, class Test>
constexpr bool none_of(const Range& range, Test test) {
  return std::none_of(range.begin(), range.end(), test);
}

template <class Range, class Item>
constexpr bool contains(const Range& range, const Item& item) {
  return std::find(range.begin(), range.end(), item) != range.end();
}

}  // namespace attrition::engine

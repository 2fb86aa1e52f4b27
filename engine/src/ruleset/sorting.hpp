#pragma once

#include <algorithm>

namespace attrition::engine {

/// `std::sort`, which is 2 KB of code for each type. The embeds' small module has a heap sort
/// instead, so items that tie must be interchangeable.
template <class Iterator, class... Less>
void sort_range(Iterator first, Iterator last, Less... less) {
#ifdef ATTRITION_TABLE
  std::make_heap(first, last, less...);
  std::sort_heap(first, last, less...);
#else
  std::sort(first, last, less...);
#endif
}

}  // namespace attrition::engine

#pragma once

#include <cstddef>
#include <string_view>

namespace attrition::engine {

/// How large a tree some JSON would make, found quickly and without making it.
struct JsonExtent {
  std::size_t parts = 0;    ///< Keys and values.
  std::size_t longest = 0;  ///< The most entries in one list or object.
};

/// It stops at nesting that the reader would refuse, and checks nothing else.
JsonExtent extent_of(std::string_view json);

}  // namespace attrition::engine

#include "document/json_extent.hpp"

#include <algorithm>
#include <vector>

#include "document/document.hpp"

namespace attrition::engine {

JsonExtent extent_of(std::string_view json) {
  JsonExtent extent;
  std::vector<std::size_t> entries;  // So far, in each list or object that is open.
  for (std::size_t at = 0; at < json.size() && entries.size() <= document_nesting; ++at) {
    switch (json[at]) {
      case '"':
        for (++at; at < json.size() && json[at] != '"';) at += json[at] == '\\' ? 2 : 1;
        break;
      case '[':
      case '{': entries.push_back(0); [[fallthrough]];
      case ',':
        if (!entries.empty()) extent.longest = std::max(extent.longest, ++entries.back());
        [[fallthrough]];
      case ':': ++extent.parts; break;
      case ']':
      case '}':
        if (!entries.empty()) entries.pop_back();
        break;
      default: break;
    }
  }
  return extent;
}

}  // namespace attrition::engine

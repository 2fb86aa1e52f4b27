#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ruleset/reading/spelling.hpp"

namespace attrition::engine {

/// `unknown card "strke"; did you mean "strike"?`
inline std::string no_such(std::string_view what, std::string_view word,
                           const std::vector<std::string_view>& known) {
  return Nearest(word).among(known).unknown(what);
}

template <class Thing>
std::vector<std::string_view> ids_in(const std::vector<Thing>& things) {
  std::vector<std::string_view> ids;
  ids.reserve(things.size());
  for (const Thing& thing : things) ids.emplace_back(thing.id);
  return ids;
}

}  // namespace attrition::engine

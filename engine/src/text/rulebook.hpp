#pragma once

#include <string>
#include <vector>

#include "loader/build.hpp"

namespace attrition::engine {

struct Chapter {
  std::string title;
  std::vector<std::string> paragraphs;
};

/// How to play the ruleset at a table. It says nothing of what is off, or of what cards say.
std::vector<Chapter> rulebook(const LoadedRuleset& ruleset);

}  // namespace attrition::engine

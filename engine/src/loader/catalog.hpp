#pragma once

#include <string>
#include <vector>

#include "loader/controls.hpp"

namespace attrition::engine {

struct CatalogEntry {
  std::string id;
  std::string name;
  std::string help;
  std::vector<Control> keys;  ///< At their defaults.
};

/// The shipped mechanics, in the order in which they run.
std::vector<CatalogEntry> mechanic_catalog();

}  // namespace attrition::engine

#pragma once

#include <string>

#include "document/node.hpp"

namespace attrition::engine::cli {

/// Where the party is, from a view's `expedition`; empty if it has none.
std::string whereabouts_text(const Node& expedition);

}  // namespace attrition::engine::cli

#pragma once

#include <vector>

#include "attrition/error.hpp"
#include "document/node.hpp"

namespace attrition::engine {

Node diagnostic_list(const std::vector<Diagnostic>& diagnostics);

}  // namespace attrition::engine

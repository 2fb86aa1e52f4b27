#pragma once

#include <string>
#include <vector>

#include "attrition/error.hpp"
#include "document/node.hpp"

namespace attrition::engine {

Node string_list(const std::vector<std::string>& strings);
std::vector<std::string> strings_in(const Node& list);

Node diagnostic_list(const std::vector<Diagnostic>& diagnostics);

}  // namespace attrition::engine

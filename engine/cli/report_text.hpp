#pragma once

#include <string>

#include "document/node.hpp"

namespace attrition::engine::cli {

/// A report for a terminal.
std::string report_text(const Node& report);

}  // namespace attrition::engine::cli

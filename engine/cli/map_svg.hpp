#pragma once

#include <cstdint>
#include <string>

#include "document/node.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine::cli {

/// A whole_map() as one sheet, with a key to its signs and its rooms. No sign relies on colour.
std::string map_svg(const Ruleset& rules, const Node& map, std::uint64_t seed);

}  // namespace attrition::engine::cli

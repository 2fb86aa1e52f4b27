#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "document/json.hpp"
#include "document/node.hpp"

namespace attrition::engine {

/// Reads TOML, giving every node a place in `source`. Tables keep their written order, and a date
/// or a time, which a Node cannot hold, is refused. Throws SyntaxError.
Node read_toml(std::string_view text, std::uint32_t source = 0);

/// A table as TOML, in its own order as far as TOML allows. Null members are left out.
std::string write_toml(const Node& table);

}  // namespace attrition::engine

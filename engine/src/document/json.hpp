#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "document/node.hpp"

namespace attrition::engine {

/// Why a text is not JSON or TOML. The readers throw it; their callers word the diagnostic.
struct SyntaxError {
  Place place;
  std::string message;
};

/// Reads JSON, giving every node a place in `source`. Throws SyntaxError.
Node read_json(std::string_view text, std::uint32_t source = 0);

/// One value, which begins at `start` on a line of its own.
Node read_json_value(std::string_view text, Place start);

enum class JsonStyle { compact, indented };

/// Always valid JSON: bytes that are not UTF-8 become U+FFFD.
std::string write_json(const Node& node, JsonStyle style = JsonStyle::compact);

}  // namespace attrition::engine

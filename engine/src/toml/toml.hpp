#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "document/json.hpp"
#include "document/node.hpp"

namespace attrition::engine {

/// Reads TOML 1.1, giving every node a place in `source`. Tables keep their written order, and a
/// date or a time, which a Node cannot hold, is refused. Throws SyntaxError.
Node read_toml(std::string_view text, std::uint32_t source = 0);

/// One value, which begins at `start`, in column 3 or later. Throws SyntaxError.
Node read_toml_value(std::string_view text, Place start);

/// Reads a plain text as JSON if it starts with `{`, and otherwise as TOML. Throws SyntaxError.
Node read_document(std::string_view text, std::uint32_t source = 0);

struct TomlComment {
  std::uint32_t line = 0;
  bool stands_alone = false;  ///< Nothing comes before it on its line.
  std::string text;           ///< From its `#`.
};

std::vector<TomlComment> comments_in(std::string_view toml);

/// Any value, on one line.
std::string toml_value(const Node& node);

/// A table as TOML, in its own order as far as TOML allows. Null members are left out. Each of the
/// `comments`, from the text that the table was read from, goes above the key that it was about.
std::string write_toml(const Node& table, const std::vector<TomlComment>& comments = {});

}  // namespace attrition::engine

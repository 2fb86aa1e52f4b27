#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

// The notation of Table::expect.

namespace attrition::test {

/// The parts between separators, trimmed, without the empty ones.
std::vector<std::string> split(std::string_view text, char separator);

/// What is at a path of a view, without quotes: `24`, `[x, y]`, `null`, or `absent`.
std::string value_at(const engine::Node& view, std::string_view path);

/// Empty if the claim holds; otherwise what the view has instead.
std::string contradiction(const engine::Node& view, std::string_view claim);

}  // namespace attrition::test

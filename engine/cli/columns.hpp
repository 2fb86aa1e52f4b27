#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace attrition::engine::cli {

using Rows = std::vector<std::vector<std::string>>;

/// Lines up the cells, and wraps each row's last one to fit a terminal.
std::string in_columns(const Rows& rows, std::size_t indent = 2);

}  // namespace attrition::engine::cli

#pragma once

#include "sheets/layout.hpp"

namespace attrition::engine::sheet {

/// Gives each column a field: by its header where that is a common name, and else by its cells.
void guess_fields(Layout& layout);

/// A column of 1, 2, 3, … numbers the cards and does not count them.
bool is_serial(const Layout& layout, std::size_t column);

}  // namespace attrition::engine::sheet

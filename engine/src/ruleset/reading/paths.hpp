#pragma once

#include <string_view>

#include "document/node.hpp"

namespace attrition::engine {

/// One step of a dotted path. In a list it finds a side by its `id`, a rule by its `name`, or any
/// item by its position from 0. Null if there is nothing there.
const Node* step_into(const Node& parent, std::string_view step);
Node* step_into(Node& parent, std::string_view step);

}  // namespace attrition::engine

#pragma once

#include "document/node.hpp"

namespace attrition::engine::sheet {

/// What to write for a card that inherits keys, once a row has changed it from `before` to `after`,
/// both in full. Only the changes join what was `written`, so it goes on following its model.
Node own_keys(const Node& written, const Node& before, const Node& after);

}  // namespace attrition::engine::sheet

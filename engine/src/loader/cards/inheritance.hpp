#pragma once

#include "document/node.hpp"

namespace attrition::engine {

/// A card that starts from the keys of `model`, with `own` over them. Tables merge key by key, and
/// anything else is replaced. A card or a mode that now works differently loses the model's `text`.
Node with_inherited_keys(const Node& model, const Node& own);

}  // namespace attrition::engine

#pragma once

#include <string_view>

#include "document/node.hpp"
#include "loader/build.hpp"

namespace attrition::engine {

/// All that a page needs to draw a ruleset, and that no game changes.
Node description_of(const LoadedRuleset& ruleset);

/// The control for the key at `path`, or null.
Node control_at(const LoadedRuleset& ruleset, std::string_view path);

}  // namespace attrition::engine

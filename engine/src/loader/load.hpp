#pragma once

#include <memory>
#include <string_view>

#include "loader/build.hpp"

// The loader of the authoring library: see build.hpp.

namespace attrition::engine {

/// TOML, the shipped mechanics and warnings.
LoadHooks authoring_hooks();

/// Reads TOML or JSON. Throws an Error with code `ruleset` and every diagnostic.
std::shared_ptr<const LoadedRuleset> load_ruleset(std::string_view text,
                                                  const LoadOptions& options = {});

/// The same for a tree that has been read already.
std::shared_ptr<const LoadedRuleset> load_ruleset_tree(Node tree, const LoadOptions& options = {});

}  // namespace attrition::engine

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "attrition/error.hpp"
#include "document/node.hpp"
#include "loader/hooks.hpp"
#include "ruleset/ruleset.hpp"

// The runtime's loader. load.hpp is the same with TOML, the shipped mechanics and warnings.

namespace attrition::engine {

struct LoadOptions {
  std::string file = "ruleset";        ///< What diagnostics call the text.
  std::vector<std::string> variants;   ///< Merged in this order.
  std::vector<std::string> overrides;  ///< `PATH=VALUE`, applied last.
  std::vector<std::string> probes;     ///< Expressions with no `self` and no luck, for the lab.
};

struct LoadedRuleset {
  Ruleset rules;
  Node written;   ///< As read, with its variants still apart.
  Node resolved;  ///< Variants, overrides, defaults and mechanics included: it needs nothing else.
  LoadOptions options;
  std::vector<Diagnostic> warnings;
};

/// Throws an Error with code `ruleset` and every diagnostic.
std::shared_ptr<const LoadedRuleset> build_ruleset(std::string_view text,
                                                   const LoadOptions& options = {},
                                                   const LoadHooks& hooks = {});

/// The same for a tree that has been read already, such as the ruleset inside a replay.
std::shared_ptr<const LoadedRuleset> build_ruleset_tree(Node tree, const LoadOptions& options = {},
                                                        const LoadHooks& hooks = {});

}  // namespace attrition::engine

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "attrition/error.hpp"
#include "document/node.hpp"
#include "ruleset/ruleset.hpp"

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

/// Reads TOML or JSON. Throws an Error with code `ruleset` and every diagnostic.
std::shared_ptr<const LoadedRuleset> load_ruleset(std::string_view text,
                                                  const LoadOptions& options = {});

/// The same for a tree that has been read already, such as the ruleset inside a replay.
std::shared_ptr<const LoadedRuleset> load_ruleset_tree(Node tree, const LoadOptions& options = {});

}  // namespace attrition::engine

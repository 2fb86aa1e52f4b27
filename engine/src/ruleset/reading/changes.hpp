#pragma once

#include <string>
#include <string_view>

#include "document/node.hpp"
#include "ruleset/reading/findings.hpp"

namespace attrition::engine {

/// Merges the variant `name` of the ruleset as `written` over `tree`.
void apply_variant(Node& tree, const Node& written, const std::string& name, Findings& findings);

/// Reads the VALUE of an override, which begins at `start`. Throws SyntaxError.
using ValueReader = Node (*)(std::string_view text, Place start);

/// Applies `PATH=VALUE`, which becomes a source of its own for errors to point into.
void apply_override(Node& tree, const std::string& assignment, ValueReader read_value,
                    Findings& findings);

}  // namespace attrition::engine

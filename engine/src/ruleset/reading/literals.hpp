#pragma once

#include "document/node.hpp"
#include "ruleset/reading/findings.hpp"

// What other programs write into a ruleset, and people seldom do.

namespace attrition::engine {

/// Turns each number such as 20.0 into an integer.
void make_numbers_whole(Node& tree);

/// A key that is `null` counts as left out, which may not be what was meant.
void warn_of_nulls(const Node& tree, Findings& findings);

}  // namespace attrition::engine

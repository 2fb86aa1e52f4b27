#pragma once

#include <string>

#include "document/node.hpp"
#include "ruleset/reading/findings.hpp"
#include "ruleset/reading/key.hpp"

namespace attrition::engine {

/// Checks a tree against its keys, fills in the defaults and puts tables in a fixed order.
///
/// Whatever is wrong is reported and then mended or dropped, so that readers can trust the types
/// and ranges of what is left, and one slip makes one error. Returns false if `node` itself has to
/// go. `path` is what messages call it.
bool conform(Node& node, const Key& key, const std::string& path, Findings& findings);

/// The default of a key, or a null node.
Node default_of(const Key& key);

}  // namespace attrition::engine

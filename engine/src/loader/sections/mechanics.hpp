#pragma once

#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "loader/hooks.hpp"
#include "ruleset/reading/findings.hpp"

namespace attrition::engine {

/// Adds a shipped mechanic's definition to a `mechanics` table.
void add_shipped_mechanic(Node& mechanics, std::string_view name, const LoadHooks& hooks,
                          Findings& findings);

/// Conforms a `mechanics` table, and drops any mechanic or key whose name is taken.
void conform_mechanics(Node& mechanics, Findings& findings);

/// A conformed table of all the shipped mechanics.
Node all_shipped_mechanics(const LoadHooks& hooks);

/// The entries of a conformed `mechanics` table, in the order in which they run.
std::vector<const Member*> in_running_order(const Node& mechanics);

}  // namespace attrition::engine

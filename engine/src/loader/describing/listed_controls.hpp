#pragma once

#include "loader/controls.hpp"
#include "loader/sections/key_schema.hpp"
#include "ruleset/reading/findings.hpp"

namespace attrition::engine {

/// The control for one key that holds `value`. Its slider is sized to suit `usual`.
Control control_for(const Key& key, std::string path, Node value, const Node& usual);

/// Checks the paths and ranges under the ruleset's `controls`.
void check_listed_controls(const LoadedRuleset& ruleset, const KeySchema& keys, Findings& findings);

}  // namespace attrition::engine

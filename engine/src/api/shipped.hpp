#pragma once

#include <memory>
#include <string_view>

#include "document/node.hpp"
#include "loader/load.hpp"

// What ships with the engine. An unknown name is an Error with code `option`.

namespace attrition::engine {

/// `{rulesets, mechanics, bots}`.
Node shipped_list();

/// The TOML of a ruleset or a mechanic; of a ruleset only.
std::string_view shipped_source(std::string_view name);
std::string_view shipped_ruleset(std::string_view name);

std::shared_ptr<const LoadedRuleset> load_shipped(std::string_view name, LoadOptions options = {});

}  // namespace attrition::engine

#pragma once

#include <string>
#include <string_view>

namespace attrition::test {

/// Throws if it cannot be read.
std::string file_text(const std::string& path);

/// The text of tests/rulesets/NAME.toml, or else of the shipped ruleset of that name.
std::string ruleset_text(std::string_view name);

}  // namespace attrition::test

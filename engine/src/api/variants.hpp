#pragma once

#include <cstddef>
#include <string>

#include "loader/load.hpp"

// Loading reads only the chosen variants. These find the errors of the others.

namespace attrition::engine {

/// Each costs a whole load.
inline constexpr std::size_t most_variants_checked = 50;

/// Throws an Error with the errors of every variant, and the warnings of the base rules.
void check_variants(const std::string& text, const LoadedRuleset& base);

/// Those of loading, and then those of cards whose text and effect disagree.
std::vector<Diagnostic> all_warnings(const LoadedRuleset& ruleset);

/// Loads the base rules, checks the variants, and lists the warnings of the base rules.
Node warnings_with_variants_checked(const std::string& text, const std::string& file);

}  // namespace attrition::engine

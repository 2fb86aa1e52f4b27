#pragma once

#include <string>
#include <string_view>

#include "loader/load.hpp"

namespace attrition::engine::sheet {

/// The cards as written, as CSV that imports back to the same. The counts are those in the deck of
/// `actor`. By default they are the first seated actor's, and each named deck has a column too.
std::string export_sheet(const LoadedRuleset& ruleset, std::string_view actor = {});

}  // namespace attrition::engine::sheet

#pragma once

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// By KeywordId. One of a mechanic that is off has a name, and does nothing.
std::vector<Definition> keyword_definitions(Loader& loader);

/// The words that a keyword's rules and auras may use.
Surroundings keyword_surroundings(const Loader& loader, KeywordId id, MechanicScope* mechanic);

}  // namespace attrition::engine

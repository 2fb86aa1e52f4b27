#pragma once

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// Compiles a list of `auras`, and adds them to the others.
void add_auras(Loader& loader, const Node& list, Surroundings context, std::vector<Aura>& auras);

/// By KeywordId. One of a mechanic that is off has a name, and does nothing.
std::vector<Definition> keyword_definitions(Loader& loader);

/// The words that a keyword's rules and auras may use.
Surroundings keyword_surroundings(const Loader& loader, KeywordId id, MechanicScope* mechanic);

}  // namespace attrition::engine

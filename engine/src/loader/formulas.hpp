#pragma once

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// Refuses card values that read themselves, or that would take too long to work out.
void check_formulas(Loader& loader);

}  // namespace attrition::engine

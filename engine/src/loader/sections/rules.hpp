#pragma once

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// Makes a rule of each `at` block, once every effect has been read.
void add_delayed_rules(Loader& loader);

}  // namespace attrition::engine

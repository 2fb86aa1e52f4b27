#pragma once

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// Compiles the `rules` of a card or a unit for their errors, in place of any other rules.
void check_rules_of(Loader& loader, const Node& holder, Origin::Kind owner);

/// Makes a rule of each `at` block, once every effect has been read.
void add_delayed_rules(Loader& loader);

}  // namespace attrition::engine

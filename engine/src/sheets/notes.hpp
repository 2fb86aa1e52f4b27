#pragma once

#include <string_view>

// Designers put rules in their Notes column too, among remarks on how the design is going.

namespace attrition::engine::sheet {

/// Whether a column that is about making the cards, such as Notes, could also hold a rule. One that
/// is about their art or their history could not.
bool may_hide_rules(std::string_view header);

/// "Only once per game" does, and "Too strong, was 3 damage" does not.
bool states_a_rule(std::string_view cell);

}  // namespace attrition::engine::sheet

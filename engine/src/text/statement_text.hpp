#pragma once

#include <string>

#include "text/wording.hpp"

namespace attrition::engine {

/// A statement that is not a block, as a clause: "draw a card". Empty if a card would not say it.
std::string statement_clause(Wording& wording, const Statement& statement);

}  // namespace attrition::engine

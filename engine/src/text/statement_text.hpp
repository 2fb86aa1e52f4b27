#pragma once

#include <span>
#include <string>

#include "text/wording.hpp"

namespace attrition::engine {

/// A statement that is not a block, as a clause: "draw a card". Empty if a card would not say it.
std::string statement_clause(Wording& wording, const Statement& statement);

/// How many of these, from the first, can be told as one: "gain 2 strength and Guard".
std::size_t gains_in_a_row(const Wording& wording, std::span<const Statement> statements);
std::string gains_clause(Wording& wording, std::span<const Statement> run);

}  // namespace attrition::engine

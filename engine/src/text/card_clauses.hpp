#pragma once

#include <string>

#include "text/wording.hpp"

// The statements that draw, move, create and change cards, as clauses.

namespace attrition::engine {

std::string draw_clause(Wording& say, const Statement& statement);
std::string move_clause(Wording& say, const Statement& statement);
/// Of a `create` or a `copy`.
std::string create_clause(Wording& say, const Statement& statement);
std::string shuffle_clause(Wording& say, const Statement& statement);
std::string card_change_clause(Wording& say, const Statement& statement);

/// "each spell card in your hand", for an `each card`.
std::string cards_in_loop(Wording& say, const Statement& statement);

}  // namespace attrition::engine

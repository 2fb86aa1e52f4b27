#pragma once

#include <string>
#include <vector>

#include "text/wording.hpp"

namespace attrition::engine {

/// An effect as clauses in the manner of a card: "deal 2 damage to an enemy", "draw a card".
/// One that is far too long to read ends in "more besides".
std::vector<std::string> effect_clauses(Wording& wording, Effect effect);

/// Clauses as part of one sentence: "draw a card and gain 1 armor".
std::string clause_series(std::vector<std::string> clauses);
/// The same at the end of a sentence, where a lone clause needs no brackets.
std::string clause_run(std::vector<std::string> clauses);

}  // namespace attrition::engine

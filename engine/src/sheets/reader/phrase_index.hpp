#pragma once

#include <vector>

#include "sheets/reader/match.hpp"
#include "sheets/reader/phrasebook.hpp"

namespace attrition::engine::sheet {

/// Those of `phrases` that could start with the next word, once any `@` at their front is left out.
/// They are in the phrasebook's order.
std::vector<const Phrase*> phrases_starting(const Match& at);

/// The pattern after any `@` at its front.
std::string_view without_subject(std::string_view pattern);

}  // namespace attrition::engine::sheet

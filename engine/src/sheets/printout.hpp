#pragma once

#include "loader/load.hpp"

namespace attrition::engine::sheet {

/// `{rules: [{title, paragraphs}], decks: [{name, cards: {ID: copies}}], small_print: {ID: text}}`:
/// what a paper game needs beyond the description. Every card is in some deck, if only in the last,
/// of spares.
Node printout_of(const LoadedRuleset& ruleset);

}  // namespace attrition::engine::sheet

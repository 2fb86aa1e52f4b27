#pragma once

#include "document/node.hpp"
#include "ruleset/reading/findings.hpp"

namespace attrition::engine {

/// Writes out in full each of the `cards` that is `like` another, and replaces each that has
/// `ranks` with a card for each rank. It comes before defaults are filled in, since those would
/// hide what is inherited. Doing it again changes nothing.
void expand_cards(Node& cards, Findings& findings);

/// The same for the cards of a ruleset that is known to load.
Node expanded_cards(const Node& written);

}  // namespace attrition::engine

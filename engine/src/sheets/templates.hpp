#pragma once

#include <string_view>

#include "document/node.hpp"

namespace attrition::engine::sheet {

/// A game with no cards yet: `duel`, `creatures`, `deckbuilder`, `coop` or `sandbox`. A duel with
/// units is `creatures`. Throws an Error with code `option` for any other kind.
Node game_template(std::string_view kind, bool has_units);

/// Whether the ruleset came from a template in which a cost is only the value `price`.
bool costs_are_prices(const Node& ruleset);

/// The tracks with which people carry out what is not simulated: a die, and counters.
Node by_hand_tracks();

}  // namespace attrition::engine::sheet

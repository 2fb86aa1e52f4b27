#pragma once

#include <optional>
#include <vector>

#include "sheets/reader/match.hpp"

// Sentences that hold for as long as their card is in play. Each has to be all of the words.

namespace attrition::engine::sheet {

/// Such as "{ to = …, strength = 1 }" for "your creatures have +1/+0".
std::vector<Node> auras_in(Match at);

/// The rule for "your spells cost 1 less" or "this takes 1 less damage".
std::optional<Node> modifier_in(const Match& at);

}  // namespace attrition::engine::sheet

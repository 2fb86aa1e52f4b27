#pragma once

#include <vector>

#include "stall/pieces_in_use.hpp"

namespace attrition::engine {

/// By Pile: whether the order of its cards can influence play. A choice, a random pick and a
/// shuffle can each come out the same ways whatever the order.
std::vector<bool> find_ordered_piles(const Ruleset& rules, const PiecesInUse& in_use);

}  // namespace attrition::engine

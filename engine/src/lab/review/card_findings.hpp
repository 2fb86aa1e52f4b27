#pragma once

#include <map>

#include "lab/review/card_ranking.hpp"
#include "lab/review/inspection.hpp"

namespace attrition::engine {

/// By RankedCard::index: the price at which a card would be average, where that is known.
using FairPrices = std::map<std::size_t, std::int32_t>;

/// Adds the field `sides`, and the table `worths`.
void write_card_worths(const Ruleset& rules, const std::vector<RankedCard>& cards,
                       const FairPrices& prices, Answer& answer);

/// `replay_for` gives a game in which the card is used.
std::vector<Finding> card_findings(
    const LoadedRuleset& ruleset, const std::vector<RankedCard>& cards, const FairPrices& prices,
    const std::function<std::function<Node()>(const RankedCard&)>& replay_for);

}  // namespace attrition::engine

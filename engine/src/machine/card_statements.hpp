#pragma once

#include <cstdint>
#include <optional>

#include "machine/evaluator.hpp"
#include "state/game.hpp"

// `move`, `create` and `shuffle`, each for one recipient. That is `nobody` where the statement has
// no `self` and touches only the game's piles.

namespace attrition::engine {

/// Moves cards, and makes the last of them `read.at.card`; or returns the choice to be put.
std::optional<ChoiceFrame> move_cards(Game& game, const Move& move, std::int32_t count,
                                      Slot recipient, Evaluator& read);

void create_cards(Game& game, const Statement& statement, std::int32_t count, Slot recipient,
                  const Evaluator& read);

void shuffle_cards(Game& game, const Statement& statement, Slot recipient, const Evaluator& read);

}  // namespace attrition::engine

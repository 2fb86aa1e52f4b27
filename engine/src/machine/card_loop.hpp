#pragma once

#include "machine/evaluator.hpp"

namespace attrition::engine {

// `each card in PILE`. It keeps its place in two locals. Its block may move cards, so it goes from
// one copy to the next and not by number, and it never visits more cards than there were at first.

void begin_card_loop(const Game& game, const Statement& each, const Evaluator& read,
                     std::int32_t* locals);

/// Makes the next card that fits `card`. If there is none, it puts `card` back and returns false.
bool next_in_card_loop(Game& game, const Statement& each, Evaluator& read, std::int32_t* locals);

}  // namespace attrition::engine

#pragma once

#include "machine/evaluator.hpp"
#include "state/action.hpp"
#include "state/game.hpp"

// Choosing cards from a pile, one `choose` at a time: for an effect, a long rest or a negation.

namespace attrition::engine {

/// The `move` statement that the paused effect is in the middle of.
const Move& paused_move(const Game& game);

/// What says whether a card of the choice's pile may be chosen, if it `is_filtered`.
CardFilter filter_of(const Game& game, const ChoiceFrame& choice);

/// The index of the frontmost copy on offer, or -1.
int find_offer(const Game& game, const ChoiceFrame& choice, CardId kind);

/// Whether `done` may end it early.
bool is_optional(const Game& game, const ChoiceFrame& choice);

/// Has an actor choose `count` cards of one of its piles to lose.
void choose_to_lose(Game& game, Slot slot, Pile from, int count, ChoiceFrame::Reason reason);

Flow resume(Game& game, ChoiceFrame& choice);
void answer(Game& game, ChoiceFrame& choice, Action action);

}  // namespace attrition::engine

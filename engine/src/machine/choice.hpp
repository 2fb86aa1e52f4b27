#pragma once

#include "machine/evaluator.hpp"
#include "state/action.hpp"
#include "state/game.hpp"
#include "state/piles.hpp"

// Choosing cards from a pile, one `choose` at a time: for an effect, a long rest or a negation.

namespace attrition::engine {

/// The `move` statement that the paused effect is in the middle of.
const Move& paused_move(const Game& game);

/// What says whether a card of the choice's pile may be chosen, if it `is_filtered`.
CardFilter filter_of(const Game& game, const ChoiceFrame& choice);

/// The cards of the pile that are within reach, whether or not the filter lets them through.
inline std::span<const Card> cards_on_offer(const Game& game, const ChoiceFrame& choice) {
  const std::span<const Card> cards = cards_at(game, choice.from);
  return choice.size == ChoiceFrame::whole_pile ? cards : cards.subspan(choice.first, choice.size);
}

/// The index in the pile of the copy that a `choose` names, or -1 if that is not on offer.
int find_offer(const Game& game, const ChoiceFrame& choice, Action action);

/// Whether `done` may end it early.
bool is_optional(const Game& game, const ChoiceFrame& choice);

/// Has an actor choose `count` cards of one of its piles to lose.
void choose_to_lose(Game& game, Slot slot, Pile from, int count, ChoiceFrame::Reason reason);

Flow resume(Game& game, ChoiceFrame& choice);
void answer(Game& game, ChoiceFrame& choice, Action action);

}  // namespace attrition::engine

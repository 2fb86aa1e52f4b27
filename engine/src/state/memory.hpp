#pragma once

#include "state/game.hpp"

namespace attrition::engine {

// What sides remember of hidden cards that a look has shown them.

/// Shows an actor `count` cards of a pile from the front.
void look_at(Game& game, Slot looker, Spot spot, int count);

void forget_any_cards(Game& game, Spot spot, Sides sides);
void lose_any_track(Game& game, Spot from, int index, Sides witnesses);

/// These sides no longer know any hidden card of the pile.
inline void forget_cards(Game& game, Spot spot, Sides sides) {
  if (game.rules.plan.remembers_looks) forget_any_cards(game, spot, sides);
}

/// Call before a card is picked out of a pile, where only the sides `seen_by` will see which it is.
/// The others forget the whole pile, or what they remember would give the card away.
inline void lose_track(Game& game, Spot from, int index, Sides witnesses) {
  if (game.rules.plan.remembers_looks) lose_any_track(game, from, index, witnesses);
}

}  // namespace attrition::engine

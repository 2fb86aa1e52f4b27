#pragma once

#include "state/game.hpp"

namespace attrition::engine {

// What sides remember of hidden cards that a look has shown them.

/// Shows an actor `count` cards of a pile from the front.
void look_at(Game& game, Slot looker, Spot spot, int count);

void forget_cards_slow_path(Game& game, Spot spot, Sides sides);
void lose_track_slow_path(Game& game, Spot from, int index, Sides seen_by);

/// These sides no longer know any hidden card of the pile.
inline void forget_cards(Game& game, Spot spot, Sides sides) {
  if (game.rules.plan.remembers_looks) forget_cards_slow_path(game, spot, sides);
}

/// Call before a card is picked out of a pile, where only the sides `seen_by` will see which it is.
/// The others forget the whole pile, or what they remember would give the card away.
inline void lose_track(Game& game, Spot from, int index, Sides seen_by) {
  if (game.rules.plan.remembers_looks) lose_track_slow_path(game, from, index, seen_by);
}

}  // namespace attrition::engine

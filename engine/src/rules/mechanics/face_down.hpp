#pragma once

#include "state/game.hpp"

namespace attrition::engine {

// `face_down = true`: other sides see that a card stays, but not which, until a rule of it runs.

inline bool is_face_down(const Game& game, Card card) {
  const Copy* copy = game.copy_of(card);
  return copy != nullptr && copy->face_down;
}

/// The sides that know which card an actor has played.
inline Sides viewers_of_play(const Game& game, Slot player, Card card) {
  return is_face_down(game, card) ? only_side(game.actor(player).side) : all_sides;
}

inline void turn_up(Game& game, Slot holder, Card card) {
  if (!is_face_down(game, card)) return;
  game.copy_of(card)->face_down = false;
  game.copy_of(card)->paid = 0;
  if (game.logs(Event::Type::turn_up))
    game.note(
        {.type = Event::Type::turn_up, .actor = game.name(holder), .card = game.kind_of(card)});
}

}  // namespace attrition::engine

#pragma once

#include <utility>
#include "machine/triggers.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

/// An event about one of an actor's cards.
inline void fire_about(Game& game, Trigger trigger, Slot subject, Card card) {
  if (is_heard(game, trigger, subject))
    queue_listeners(game, trigger, {.subject = subject, .card = card});
}

/// As shuffle_pile, and logs it and fires `shuffled`.
inline void shuffle_and_fire(Game& game, Spot spot) {
  shuffle_pile(game, spot);
  const Slot owner = owner_of(game, spot);
  if (owner != nobody) fire(game, Trigger::shuffled, owner);
  if (game.logs(Event::Type::shuffle))
    game.note({.type = Event::Type::shuffle, .to = spot, .actor = game.name(owner)});
}

/// As move_card, and fires `discarded` or `lost`.
inline bool transfer_card(Game& game, Spot from, int index, Destination to,
                          Sides also_seen_by = 0) {
  const Card card = cards_at(std::as_const(game), from)[index];
  if (!move_card(game, from, index, to, also_seen_by)) return false;
  if (to.spot.pile == Pile::lost && from != to.spot) {
    fire_about(game, Trigger::lost, to.spot.owner, card);
  } else if (to.spot.pile == Pile::discard && from.pile == Pile::hand) {
    fire_about(game, Trigger::discarded, from.owner, card);
  }
  return true;
}

}  // namespace attrition::engine

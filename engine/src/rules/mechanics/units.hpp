#pragma once

#include "state/game.hpp"

namespace attrition::engine {

// Units: actors that a card brings, which hold no cards and keep no side in the game.

/// Whether a side has a place for one more unit. `owner` is an actor of that side.
bool has_place_for_unit(const Game& game, Slot owner);

/// Returns its slot, or `nobody` if it finds no place. `card` is the play that brings it, if any.
Slot summon_unit(Game& game, ActorId kind, SideId side, const Context& summoner, Card card);

/// The actor who owns a unit that no actor of its side has brought.
Slot default_owner(const Game& game, Slot unit);

/// Lets a unit that arrived in this round act in it, if it is `ready` or has a keyword that is.
void wake_if_ready(Game& game, Slot slot);

/// Whether a unit is waiting for the next round to act.
inline bool is_waiting(const Game& game, Slot slot) {
  return game.role(slot).is_unit && game.round > 0 && game.extras(slot).waits_in == game.round;
}

/// Whether this actor is not to hear the `play` of a card, since that brought it.
bool came_with_play(const Game& game, Slot slot, Card card);

/// These do nothing to an actor that is no unit.
void dismiss(Game& game, Slot slot, const PileRef& pile);
void convert(Game& game, Slot slot, Slot converter);

/// Once some actors have gone out: the units' cards follow them, and a side that has nobody else
/// left loses its units.
void clear_up_units(Game& game, Slots fallen);

}  // namespace attrition::engine

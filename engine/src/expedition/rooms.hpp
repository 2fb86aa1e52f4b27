#pragma once

#include "expedition/expedition.hpp"
#include "state/action.hpp"
#include "state/objection.hpp"

// What happens in rooms and at doors.

namespace attrition::engine {

/// Whether it has no obstacle left to overcome.
inline bool is_clear(const Door& door) { return is_free(door) || door.forced; }

/// The door from the party's room to this one, if the party knows of one; else null.
const Door* known_door(const Game& game, RoomId to);

/// The survivor or the camp in the party's room, or null.
const Feature* trader_here(const Game& game);

/// Why a hero cannot pay the price or meet the condition of an obstacle, a trade or a service.
Objection price_objection(const Game& game, const Play& terms, Slot hero);
void pay_price(Game& game, const Play& terms, Slot hero);

/// The party arrives: it sees the room's doors, and meets whatever is there.
void enter_room(Game& game, RoomId id);

/// Takes the treasure and the tools of the party's room, once.
void take_spoils(Game& game);
void gain_loot(Game& game, std::int32_t value, Entry treasure = no_entry);

/// A hero overcomes the door's obstacle, if it has one, and leads the party towards it.
void lead_the_way(Game& game, Slot hero, RoomId to);
/// Finds every secret door of the party's room.
void search_room(Game& game, Slot hero);
void trade(Game& game, Slot hero);

}  // namespace attrition::engine

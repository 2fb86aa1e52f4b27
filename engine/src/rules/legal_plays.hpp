#pragma once

#include "rules/menu.hpp"

// Which plays and abilities are legal for an actor whose turn it is. Listing tests a whole hand at
// once; objecting goes through the same terms one by one, to say which fails.

namespace attrition::engine {

/// For a `play`, `equip`, `sacrifice` or `use`.
Objection play_objection(const Game& game, Action action);

// These add what the actor can play or equip, sacrifice, and use.

void offer_cards(const Game& game, Slot slot, Menu& menu);
void offer_sacrifices(const Game& game, Slot slot, Menu& menu);
void offer_abilities(const Game& game, Slot slot, Menu& menu);

}  // namespace attrition::engine

#pragma once

#include "machine/evaluator.hpp"
#include "rules/menu.hpp"
#include "state/objection.hpp"

// Which plays and abilities are legal for an actor whose turn it is. Listing tests a whole hand at
// once; objecting goes through the same terms one by one, to say which fails.

namespace attrition::engine {

/// For a `play`, `equip`, `sacrifice` or `use`.
Objection play_objection(const Game& game, Action action);

/// The part of that, or of a `react`, which is about the play itself, whatever its target.
Objection terms_objection(const Game& game, Action action, const Evaluator& read);

/// Those whom a play may aim at.
Slots targets_of(const Game& game, const Play& play, const Context& context);

// These add what the actor can play or equip, sacrifice, and use.

void offer_cards(const Game& game, Slot slot, Menu& menu);
void offer_sacrifices(const Game& game, Slot slot, Menu& menu);
void offer_abilities(const Game& game, Slot slot, Menu& menu);

/// The plays of copies that differ from the frontmost of their kind.
void offer_later_copies(const Game& game, Slot slot, Menu& menu);

}  // namespace attrition::engine

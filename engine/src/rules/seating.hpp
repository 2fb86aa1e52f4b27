#pragma once

#include "state/game.hpp"

// Setting the table, and bringing more actors to it.

namespace attrition::engine {

/// Seats the sides' actors; builds, shuffles and deals their decks; lays out piles and tracks.
void set_table(Game& game);

/// Gives up the last slots while they hold only the fallen, so that the next rat is `rat` again.
/// Nothing under way may refer to them.
void clear_away_fallen(Game& game);

/// Adds an actor to the end of a side, and returns its slot, or `nobody` if there is no room. It
/// may reuse the slot of a fallen summon that nothing under way refers to. As a last resort that
/// may be one named in `summoner`, unless the context `is_used_later`.
Slot summon(Game& game, ActorId kind, SideId side, const Context& summoner,
            bool is_used_later = true);

/// Moves an actor to the end of another side.
void change_side(Game& game, Slot slot, SideId side);

}  // namespace attrition::engine

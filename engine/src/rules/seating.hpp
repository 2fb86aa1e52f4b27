#pragma once

#include "state/game.hpp"

// Setting the table, and bringing more actors to it.

namespace attrition::engine {

/// Seats the sides' actors; builds, shuffles and deals their decks; lays out piles and tracks.
void set_table(Game& game);

/// Gives up the last slots while they hold only the fallen, so that the next rat is `rat` again.
/// Nothing may be under way that speaks of them.
void clear_away_fallen(Game& game);

/// Adds an actor to the end of a side, and returns its slot, or `nobody` if there is no room. It
/// may take the slot of a fallen summon of whom nothing under way speaks: as a last resort one
/// named in `summoner`, unless that `is_spoken_of` again.
Slot summon(Game& game, ActorId kind, SideId side, const Context& summoner,
            bool is_spoken_of = true);

/// Moves an actor to the end of another side.
void change_side(Game& game, Slot slot, SideId side);

}  // namespace attrition::engine

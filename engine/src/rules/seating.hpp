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
/// may take the slot of a fallen summon that neither `summoner` nor any waiting rule speaks of.
Slot summon(Game& game, ActorId kind, SideId side, const Context& summoner);

}  // namespace attrition::engine

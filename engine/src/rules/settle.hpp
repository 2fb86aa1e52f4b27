#pragma once

#include "state/game.hpp"

// Settling: waiting rules run, and then the fallen go out together, until nothing changes.
// Nobody dies in the middle of an effect.

namespace attrition::engine {

bool settle_changes(Game& game);

/// False if a rule has paused for a choice, a party has gone home, or the game is over. The caller
/// then yields to the driver, and calls this again if it is resumed.
inline bool settle(Game& game) { return !game.unsettled || settle_changes(game); }

/// Marks a living actor to go out when the game next settles. The first cause stands.
void mark(Game& game, Slot slot, Word cause);
void mark_side(Game& game, SideId side, Word cause);

/// Whether a vital actor has taken this side out, so that no summon can bring it back.
bool fell_with_its_leader(const Game& game, SideId side);

/// Why an actor is out, or is going out.
inline Word cause_of(const Actor& actor) {
  return actor.mark != Word::none ? actor.mark : actor.fall;
}

}  // namespace attrition::engine

#pragma once

#include "state/game.hpp"
#include "state/hooks.hpp"

// The course of an expedition, and the points at which it is attached to an ordinary game. The
// party takes its turns in ordinary rounds; a step is taken as a round ends, and time passes then.

namespace attrition::engine {

/// Once `game_start` has fired: the party sets out, or the campaign opens in town.
void open_expedition(Game& game);

/// The party is at the entrance of the map that has been charted.
void set_out(Game& game);

/// In a turn: once the party is on its way, each hero's turn ends as soon as it may.
void walk_on(Game& game);

/// After a round: time passes, and the party arrives or is found where it is.
void pass_time(Game& game);

/// In place of check_last_side(), when nothing else is left to settle.
Hooks::Settled follow_expedition(Game& game);

}  // namespace attrition::engine

#pragma once

#include "expedition/expedition.hpp"

namespace attrition::engine {

/// The room for a hero to lead the party to, on a map that holds only what the party knows: towards
/// its objective, or else the nearest room that is unexplored, or else unsearched. The party's own
/// room if that is the one to search, and `no_room` if there is nowhere left to try.
RoomId next_room(const Game& known, Slot hero);

}  // namespace attrition::engine

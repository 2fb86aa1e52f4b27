#pragma once

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// Reads what a card, a mode and an ability have in common. `owner` says which it is, and what it
/// has beyond an actor.
Play read_play(Loader& loader, const Node& node, const Surroundings& owner, ActorId unit = no_id);

}  // namespace attrition::engine

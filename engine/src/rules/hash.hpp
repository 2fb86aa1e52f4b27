#pragma once

#include <cstdint>

#include "state/game.hpp"

namespace attrition::engine {

/// A fingerprint of the position, the same on every compiler and target. It is a sum over named
/// things to which a zero or an empty pile adds nothing, so a new layout or a new feature leaves
/// the hashes in old replays valid.
std::uint64_t hash(const Game& game);

}  // namespace attrition::engine

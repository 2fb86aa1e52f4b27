#pragma once

#include <cstdint>

#include "stall/influence.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// A fingerprint of all that can influence the rest of a game that is not over. The seed and the
/// counts of draws are no part of it, since chance is taken to cooperate.
struct Position {
  std::uint64_t table = 0;
  std::uint64_t uses = 0;  ///< Of abilities, this turn.

  /// Never 0.
  [[nodiscard]] std::uint64_t key() const { return (table + uses) | 1; }
};

Position position_of(const Game& game, const Influence& influence);

}  // namespace attrition::engine

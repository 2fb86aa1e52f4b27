#pragma once

#include <optional>

#include "document/node.hpp"
#include "observe/observation.hpp"
#include "state/game.hpp"
#include "text/viewer.hpp"

namespace attrition::engine {

/// A game as one viewer has it. Except for the referee, `game` is only a sample of what is
/// observed, so even a price or a range that reads a hidden pile cannot give it away.
class Sight {
 public:
  Sight(const Game& real, Viewer whom);

  /// Adds the tracks and piles of an actor, of a side, or of the game. `owner` is as in Spot.
  void add_holdings(Node& node, Scope scope, std::uint8_t owner) const;

  [[nodiscard]] bool sees(Spot spot, int index) const;

  Game game;
  Viewer viewer;

 private:
  void add_tracks(Node& node, Scope scope, std::uint8_t owner) const;
  [[nodiscard]] Node pile(Spot spot) const;
  [[nodiscard]] Node contents(Spot spot) const;
  [[nodiscard]] Node copies(Spot spot) const;

  std::optional<Observation> observation_;
};

}  // namespace attrition::engine

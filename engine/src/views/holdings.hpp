#pragma once

#include <optional>

#include "document/node.hpp"
#include "observe/observation.hpp"
#include "rules/mechanics/copies.hpp"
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
  /// False for a copy that lies where the viewer cannot see it.
  [[nodiscard]] bool knows(Card card) const;

  Game game;
  Viewer viewer;

 private:
  void add_tracks(Node& node, Scope scope, std::uint8_t owner) const;
  [[nodiscard]] Node pile(Spot spot) const;
  [[nodiscard]] Node contents(Spot spot) const;
  [[nodiscard]] Node copies(Spot spot) const;
  [[nodiscard]] Node copy_node(Card card, bool is_seen) const;

  std::optional<Observation> observation_;
};

/// Adds `changes`, if effects have changed the cost or the values of this copy.
void add_changes(Node& node, const Game& game, Card card);

/// Calls `visit(Action, int index)` with the `id` and `copy` of each different card.
template <class Visit>
void each_variant(const Game& game, std::span<const Card> cards, Action action, Visit visit) {
  each_kind(game, cards, [&](CardId kind) {
    action.id = kind;
    for (action.copy = 0; action.copy == 0 || game.rules.plan.copies.changes != 0; ++action.copy) {
      const int index = find_named_copy(game, cards, action);
      if (index < 0) break;
      visit(action, index);
    }
  });
}

}  // namespace attrition::engine

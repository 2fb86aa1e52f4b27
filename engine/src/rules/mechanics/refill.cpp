#include "rules/mechanics/refill.hpp"

#include <optional>

#include "state/piles.hpp"

namespace attrition::engine {
namespace {

std::optional<Spot> supply_of(const Game& game, Spot spot) {
  if (!is_declared(spot.pile)) return std::nullopt;
  const DeclaredPile& pile = game.rules.pile(spot.pile);
  if (!pile.refill_from) return std::nullopt;
  if (pile.scope == Scope::actor) return spot_of(game, spot.owner, *pile.refill_from);
  const bool of_side = game.rules.scope(*pile.refill_from) == Scope::side;
  return Spot{*pile.refill_from, of_side ? spot.owner : std::uint8_t{0}};
}

}  // namespace

int cards_in_reserve(const Game& game, Spot spot) {
  const std::optional<Spot> supply = supply_of(game, spot);
  if (!supply || game.rules.pile(spot.pile).size > 0) return 0;
  return static_cast<int>(cards_at(game, *supply).size());
}

void refill_if_empty(Game& game, Spot spot) {
  const std::optional<Spot> supply = supply_of(game, spot);
  if (!supply || !cards_at(game, spot).empty() || cards_in_reserve(game, spot) == 0) return;
  while (!cards_at(game, *supply).empty() && game.spend() && move_card(game, *supply, 0, {spot})) {
  }
  shuffle_pile(game, spot);
  if (game.log != nullptr) {
    game.note({.type = Event::Type::shuffle, .to = spot, .actor = game.name(owner_of(game, spot))});
  }
}

void restock_markets(Game& game) {
  if (!game.rules.plan.markets) return;
  each_spot(game, [&](Spot spot) {
    const std::optional<Spot> supply = supply_of(game, spot);
    if (!supply) return;
    const DeclaredPile& pile = game.rules.pile(spot.pile);
    if (pile.scope == Scope::actor &&
        !(game.alive(spot.owner) && game.in_cast(pile.who, spot.owner)))
      return;
    while (static_cast<int>(cards_at(game, spot).size()) < pile.size && game.spend()) {
      refill_if_empty(game, *supply);
      if (cards_at(game, *supply).empty() || !move_card(game, *supply, 0, {spot})) return;
    }
  });
}

}  // namespace attrition::engine

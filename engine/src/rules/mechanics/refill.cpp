#include "rules/mechanics/refill.hpp"

#include <optional>

#include "machine/transfer.hpp"
#include "state/inlining.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

std::optional<Spot> supply_of(const Game& game, Spot spot) {
  const PilePlan& pile = game.rules.plan[spot.pile];
  if (!pile.supply) return std::nullopt;
  if (pile.scope == Scope::actor) return spot_of(game, spot.owner, *pile.supply);
  const bool of_side = game.rules.plan[*pile.supply].scope == Scope::side;
  return Spot{*pile.supply, of_side ? spot.owner : std::uint8_t{0}};
}

void restock(Game& game, Spot market) {
  const PilePlan& pile = game.rules.plan[market.pile];
  if (pile.scope == Scope::actor &&
      !holds(game.among(game.living, game.rules.pile(market.pile).who), market.owner))
    return;
  while (static_cast<int>(cards_at(game, market).size()) < pile.size && game.spend()) {
    const Spot supply = *supply_of(game, market);
    refill_if_empty(game, supply);
    if (cards_at(game, supply).empty() || !move_card(game, supply, 0, {market})) return;
  }
}

[[gnu::noinline]] void refill(Game& game, Spot spot) {
  if (cards_in_reserve(game, spot) == 0) return;
  const std::optional<Spot> supply = supply_of(game, spot);
  while (!cards_at(game, *supply).empty() && game.spend() && move_card(game, *supply, 0, {spot})) {
  }
  shuffle_and_fire(game, spot);
}

}  // namespace

int cards_in_reserve(const Game& game, Spot spot) {
  const std::optional<Spot> supply = supply_of(game, spot);
  if (!supply || game.rules.plan[spot.pile].size > 0) return 0;
  return static_cast<int>(cards_at(game, *supply).size());
}

void refill_if_empty(Game& game, Spot spot) {
  if (game.rules.plan[spot.pile].supply && cards_at(game, spot).empty()) refill(game, spot);
}

ATTRITION_FLATTEN [[gnu::noinline]] void restock_markets(Game& game) {
  for (const Pile market : game.rules.plan.markets) {
    const int owners = owners_in(game, game.rules.plan[market].scope);
    for (int owner = 0; owner < owners; ++owner)
      restock(game, {market, static_cast<std::uint8_t>(owner)});
  }
}

}  // namespace attrition::engine

#pragma once

#include <optional>
#include <span>
#include <utility>
#include "state/game.hpp"

// Any pile in play, an actor's or a shared one: what is in it, who can see that, and moving cards.

namespace attrition::engine {

/// The copy of a pile that an actor means by its name. `slot` may be `nobody` for the game's.
inline Spot spot_of(const Game& game, Slot slot, Pile pile) {
  const Scope scope = game.rules.plan[pile].scope;
  if (scope == Scope::actor) return {pile, slot};
  return {pile, scope == Scope::side ? game.actor(slot).side : std::uint8_t{0}};
}

/// The row that a pile lies in, and its place there.
template <class AnyGame>
auto locate(AnyGame& game, Spot spot) {
  const PilePlan& plan = game.rules.plan[spot.pile];
  if (plan.scope == Scope::actor) return std::pair{game.row(spot.owner), Pile{plan.place}};
  return std::pair{game.shared_row(), static_cast<Pile>(plan.place + spot.owner)};
}

/// A span of the pile's cards, which are constant if the game is.
template <class AnyGame>
auto cards_at(AnyGame& game, Spot spot) {
  const auto [row, place] = locate(game, spot);
  return row[place];
}

/// How many copies there are of a pile or a track of this scope.
inline int owners_in(const Game& game, Scope scope) {
  return scope == Scope::actor ? game.slots_used : scope == Scope::side ? game.side_count() : 1;
}

/// Calls `visit(Spot)` for every pile in play, those of the fallen included.
template <class Visit>
void each_spot(const Game& game, Visit visit) {
  const int piles = game.rules.total_piles();
  for (int index = 0; index < piles; ++index) {
    const auto pile = static_cast<Pile>(index);
    const int owners = owners_in(game, game.rules.plan[pile].scope);
    for (int owner = 0; owner < owners; ++owner)
      visit(Spot{pile, static_cast<std::uint8_t>(owner)});
  }
}

/// The sides that can see the card at `index` of a pile.
Sides viewers(const Game& game, Spot spot, int index);

/// The same, leaving aside cards that are face down or remembered.
Sides usual_viewers(const Game& game, Spot spot, int index);

/// The index of the frontmost copy, or -1.
int find_kind(const Game& game, std::span<const Card> cards, CardId kind);
int find_card(std::span<const Card> cards, Card card);

/// Where a card is to go.
struct Destination {
  Spot spot;
  bool top = false;
};

/// The sides that will see a card that goes there.
inline Sides viewers_on_arrival(const Game& game, Destination to) {
  return usual_viewers(game, to.spot, to.top ? 0 : 1);
}

/// Whether a card can go from one pile to the other.
bool has_room(const Game& game, Spot from, Spot to);

/// Moves a card and logs it. False if there is no room, which leaves it where it was.
/// `also_seen_by` are sides that know the card even if both piles hide it.
bool move_card(Game& game, Spot from, int index, Destination to, Sides also_seen_by = 0);

/// Moves all of one of an actor's own piles to the end of another, keeping the order. Not from
/// `equipped` or `lost`, which a copy leaves as new.
void move_pile(Game& game, Slot slot, Pile from, Pile to);

/// Adds a new card, and logs nothing. Card::none if there is no room.
Card add_card(Game& game, CardId kind, Destination to);

/// Notes when a copy came into play, where rules run in that order.
void stamp_arrival(Game& game, Card card);

struct CardPlace {
  Spot spot;
  int index = 0;
};

/// Where a card that has a record lies.
std::optional<CardPlace> where_is(const Game& game, Card card);

/// Adds cards that the table is set with, for which there is always room.
void add_cards(Game& game, std::span<const CardId> kinds, Spot to);

/// Logs and counts a card or a summon that found no room.
void overflow(Game& game, Slot slot, CardId card, ActorId summon = no_id);

/// Shuffles with the luck of the pile's owner.
void shuffle_pile(Game& game, Spot spot);

/// The actor that a pile belongs to, or `nobody` if it is shared.
inline Slot owner_of(const Game& game, Spot spot) {
  return game.rules.plan[spot.pile].scope == Scope::actor ? spot.owner : nobody;
}

}  // namespace attrition::engine

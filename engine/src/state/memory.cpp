#include "state/memory.hpp"

#include "state/piles.hpp"

namespace attrition::engine {

[[gnu::noinline]] void look_at(Game& game, Slot looker, Spot spot, int count) {
  const Sides side = only_side(game.actor(looker).side);
  for (int index = 0; const Card card : cards_at(std::as_const(game), spot).first(count)) {
    if (game.logs(Event::Type::look) && (viewers(game, spot, index++) & side) == 0) {
      game.note({.type = Event::Type::look,
                 .seen_by = side,
                 .from = spot,
                 .actor = game.name(looker),
                 .other = game.name(owner_of(game, spot)),
                 .card = game.kind_of(card)});
    }
    game.copy_of(card)->known_to |= side;
  }
}

[[gnu::noinline]] void forget_cards_slow_path(Game& game, Spot spot, Sides sides) {
  for (const Card card : cards_at(std::as_const(game), spot))
    game.copy_of(card)->known_to &= ~sides;
}

[[gnu::noinline]] void lose_track_slow_path(Game& game, Spot from, int index, Sides seen_by) {
  forget_cards_slow_path(game, from, all_sides & ~seen_by);
  // A side that remembers another copy of this card must now assume that that is the one taken.
  const std::span<const Card> cards = cards_at(std::as_const(game), from);
  Sides surprised = seen_by & ~viewers(game, from, index);
  for (const Card card : cards) {
    if (game.kind_of(card) != game.kind_of(cards[index])) continue;
    Sides& known_to = game.copy_of(card)->known_to;
    const Sides mistaken = known_to & surprised;
    known_to &= ~mistaken;
    surprised &= ~mistaken;
  }
}

}  // namespace attrition::engine

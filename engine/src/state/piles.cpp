#include "state/piles.hpp"

#include <algorithm>

#include "state/luck.hpp"

namespace attrition::engine {
namespace {

/// A pile as a part of its row.
struct Cut {
  Row row;
  Pile pile;
};

Cut locate(const Game& game, Spot spot) {
  if (!is_declared(spot.pile)) return {game.row(spot.owner), spot.pile};
  const int place = game.rules.plan.pile_places[static_cast<int>(spot.pile)];
  if (game.rules.scope(spot.pile) == Scope::actor)
    return {game.row(spot.owner), static_cast<Pile>(place)};
  return {game.shared_row(), static_cast<Pile>(place + spot.owner)};
}

Sides owning_side(const Game& game, Spot spot) {
  switch (game.rules.scope(spot.pile)) {
    case Scope::actor: return only_side(game.actor(spot.owner).side);
    case Scope::side: return only_side(spot.owner);
    default: return 0;
  }
}

/// Card::none if there is no record left for it.
Card mint(Game& game, CardId kind) {
  if (!game.rules.plan.has_record[kind]) return static_cast<Card>(kind);
  int index = 0;
  if (game.copies_used < game.rules.plan.capacity.copies) {
    index = game.copies_used++;
  } else {
    while (index < game.copies_used && game.copies()[index].kind != no_id) ++index;
    if (index == game.copies_used) return Card::none;
  }
  game.copies()[index] = {.kind = kind, .charges = game.rules.cards[kind].charges};
  return static_cast<Card>(static_cast<int>(Card::first_copy) + index);
}

}  // namespace

Spot spot_of(const Game& game, Slot slot, Pile pile) {
  switch (game.rules.scope(pile)) {
    case Scope::actor: return {pile, slot};
    case Scope::side: return {pile, game.actor(slot).side};
    default: return {pile, 0};
  }
}

std::span<Card> cards_at(const Game& game, Spot spot) {
  const Cut cut = locate(game, spot);
  return cut.row[cut.pile];
}

Sides viewers(const Game& game, Spot spot, int index) {
  switch (spot.pile) {
    case Pile::deck: return index == 0 && game.kind(spot.owner).reveals_top ? all_sides : 0;
    case Pile::hand:
      return game.kind(spot.owner).reveals_hand ? all_sides : owning_side(game, spot);
    case Pile::committed:
      return game.committing && !game.kind(spot.owner).reveals_hand ? owning_side(game, spot)
                                                                    : all_sides;
    default: break;
  }
  if (!is_declared(spot.pile)) return all_sides;
  switch (game.rules.pile(spot.pile).hidden) {
    case DeclaredPile::Hidden::no: return all_sides;
    case DeclaredPile::Hidden::others: return owning_side(game, spot);
    default: return 0;
  }
}

int find_kind(const Game& game, std::span<const Card> cards, CardId kind) {
  for (std::size_t index = 0; index < cards.size(); ++index) {
    if (game.kind_of(cards[index]) == kind) return static_cast<int>(index);
  }
  return -1;
}

int find_card(std::span<const Card> cards, Card card) {
  const auto found = std::find(cards.begin(), cards.end(), card);
  return found == cards.end() ? -1 : static_cast<int>(found - cards.begin());
}

bool has_room(const Game& game, Spot from, Spot to) {
  const Row destination = locate(game, to).row;
  return destination.is(locate(game, from).row) || !destination.full();
}

bool move_card(Game& game, Spot from, int index, Destination to, Sides also_seen_by) {
  Cut source = locate(game, from);
  Cut destination = locate(game, to.spot);
  const Card card = source.row[source.pile][index];
  if (source.row.is(destination.row)) {
    source.row.move(source.pile, index, destination.pile, to.top);
  } else if (destination.row.full()) {
    overflow(game, owner_of(game, to.spot), no_id);
    return false;
  } else {
    source.row.remove(source.pile, index);
    destination.row.insert(destination.pile, card, to.top);
  }
  // Wear lasts only while a Karta is equipped, and a card recovered from `lost` is as new.
  if (Copy* copy = game.copy_of(card); copy != nullptr && from != to.spot) {
    copy->wear = 0;
    if (from.pile == Pile::lost) copy->charges = game.kind(card).charges;
  }

  if (game.log != nullptr) {
    const int arrived = to.top ? 0 : destination.row.size(destination.pile) - 1;
    game.note({.type = Event::Type::move,
               .seen_by = static_cast<Sides>(viewers(game, from, index) |
                                             viewers(game, to.spot, arrived) | also_seen_by),
               .from = from,
               .to = to.spot,
               .actor = game.name(owner_of(game, to.spot)),
               .other = game.name(owner_of(game, from)),
               .card = game.kind_of(card)});
  }
  return true;
}

void move_pile(Game& game, Slot slot, Pile from, Pile to) {
  if (game.log == nullptr) return game.row(slot).move_all(from, to);
  while (game.count(slot, from) > 0) move_card(game, {from, slot}, 0, {{to, slot}});
}

bool add_card(Game& game, CardId kind, Destination to) {
  Cut cut = locate(game, to.spot);
  const Card card = cut.row.full() ? Card::none : mint(game, kind);
  if (card != Card::none) cut.row.insert(cut.pile, card, to.top);
  return card != Card::none;
}

void add_cards(Game& game, std::span<const CardId> kinds, Spot to) {
  if (game.rules.plan.capacity.copies > 0) {
    for (const CardId kind : kinds) add_card(game, kind, {to});
  } else if (!kinds.empty()) {
    Cut cut = locate(game, to);
    cut.row.append(cut.pile, kinds);
  }
}

void overflow(Game& game, Slot slot, CardId card, ActorId summon) {
  if (game.overflows < UINT16_MAX) ++game.overflows;
  if (game.log != nullptr) {
    game.note(
        {.type = Event::Type::overflow, .actor = game.name(slot), .card = card, .id = summon});
  }
}

void shuffle_pile(Game& game, Spot spot) {
  Luck(game, owner_of(game, spot), Purpose::shuffle).shuffle(cards_at(game, spot));
}

}  // namespace attrition::engine

#include "state/piles.hpp"

#include <algorithm>
#include <cstring>

#include "state/inlining.hpp"
#include "state/luck.hpp"
#include "state/memory.hpp"

namespace attrition::engine {
namespace {

Sides owning_side(const Game& game, Spot spot) {
  switch (game.rules.scope(spot.pile)) {
    case Scope::actor: return only_side(game.actor(spot.owner).side);
    case Scope::side: return only_side(spot.owner);
    default: return 0;
  }
}

/// Card::none if there is no record left for it.
Card new_card(Game& game, CardId kind) {
  if (!game.rules.plan.has_record[kind]) return static_cast<Card>(kind);
  const Card card = game.new_copy(kind);
  if (Copy* copy = game.copy_of(card)) copy->charges = game.rules.cards[kind].charges;
  return card;
}

/// Wear, a mode and lying face down last only while a card is in play, and one that is recovered
/// from `lost` is as new.
void renew(Game& game, Card card, Pile from, Pile to) {
  Copy& copy = *game.copy_of(card);
  const CopyPlan& plan = game.rules.plan.copies;
  const std::span<std::int32_t> numbers = game.copy_numbers(card);
  copy.wear = 0;
  if (to == Pile::active || to == Pile::equipped) stamp_arrival(game, card);
  if (to != Pile::active) {
    copy.face_down = false;
    copy.paid = 0;
    const std::uint8_t mode = std::exchange(copy.mode, 0);
    if (mode != 0 && game.kind(card).plays[mode - 1].charges > 0)
      copy.charges = game.kind(card).charges;
  }
  if (from != Pile::lost) return;
  copy.charges = game.kind(card).charges;
  if (plan.mode_plays >= 0) std::fill(numbers.begin() + plan.mode_plays, numbers.end(), 0);
}

}  // namespace

[[gnu::noinline]] Sides viewers(const Game& game, Spot spot, int index) {
  const Sides usual = usual_viewers(game, spot, index);
  if (!game.rules.plan.remembers_looks && !game.rules.plan.has_face_down) return usual;
  const std::span<const Card> cards = cards_at(game, spot);
  const Copy* const copy = index < std::ssize(cards) ? game.copy_of(cards[index]) : nullptr;
  if (copy == nullptr) return usual;
  return copy->known_to | (copy->face_down ? owning_side(game, spot) : usual);
}

Sides usual_viewers(const Game& game, Spot spot, int index) {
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
  const ConstRow destination = locate(game, to).first;
  return destination.is(locate(game, from).first) || !destination.full();
}

ATTRITION_FLATTEN [[gnu::noinline]] bool move_card(Game& game, Spot from, int index, Destination to,
                                                   Sides also_seen_by) {
  auto [source, from_place] = locate(game, from);
  auto [destination, to_place] = locate(game, to.spot);
  const Card card = source[from_place][index];
  if (game.logs(Event::Type::move)) also_seen_by |= viewers(game, from, index);
  if (source.is(destination)) {
    source.move(from_place, index, to_place, to.top);
  } else if (destination.full()) {
    overflow(game, owner_of(game, to.spot), no_id);
    return false;
  } else {
    source.remove(from_place, index);
    destination.make_room(to_place, 1, to.top).front() = card;
  }

  if (game.copy_of(card) != nullptr && from != to.spot) renew(game, card, from.pile, to.spot.pile);

  if (game.logs(Event::Type::move)) {
    const int arrived = to.top ? 0 : destination.size(to_place) - 1;
    game.note({.type = Event::Type::move,
               .seen_by = static_cast<Sides>(viewers(game, to.spot, arrived) | also_seen_by),
               .from = from,
               .to = to.spot,
               .actor = game.name(owner_of(game, to.spot)),
               .other = game.name(owner_of(game, from)),
               .card = game.kind_of(card),
               // Within one pile, all that there is to tell is the end that it goes to.
               .amount = from == to.spot && to.top ? 1 : 0});
  }
  return true;
}

[[gnu::noinline]] void move_pile(Game& game, Slot slot, Pile from, Pile to) {
  if (!game.logs(Event::Type::move)) return game.row(slot).move_all(from, to);
  while (game.count(slot, from) > 0) move_card(game, {from, slot}, 0, {{to, slot}});
}

Card add_card(Game& game, CardId kind, Destination to) {
  auto [row, place] = locate(game, to.spot);
  const Card card = row.full() ? Card::none : new_card(game, kind);
  if (card != Card::none) row.make_room(place, 1, to.top).front() = card;
  return card;
}

void stamp_arrival(Game& game, Card card) {
  if (const int place = game.rules.plan.copies.entered; place >= 0)
    game.copy_numbers(card)[place] = static_cast<std::int32_t>(++game.extras().arrivals);
}

std::optional<CardPlace> where_is(const Game& game, Card card) {
  std::optional<CardPlace> found;
  each_spot(game, [&](Spot spot) {
    if (const int index = found ? -1 : find_card(cards_at(game, spot), card); index >= 0)
      found = {spot, index};
  });
  return found;
}

ATTRITION_FLATTEN [[gnu::noinline]] void add_cards(Game& game, std::span<const CardId> kinds,
                                                   Spot to) {
  if (kinds.empty()) return;
  auto [row, place] = locate(game, to);
  const std::span<Card> room = row.make_room(place, kinds.size());
  if (game.rules.plan.capacity.copies == 0) {
    std::memcpy(room.data(), kinds.data(), kinds.size_bytes());
  } else {
    std::transform(kinds.begin(), kinds.end(), room.begin(),
                   [&](CardId kind) { return new_card(game, kind); });
  }
}

[[gnu::noinline]] void overflow(Game& game, Slot slot, CardId card, ActorId summon) {
  if (game.overflows < UINT16_MAX) ++game.overflows;
  if (game.logs(Event::Type::overflow)) {
    game.note(
        {.type = Event::Type::overflow, .actor = game.name(slot), .card = card, .id = summon});
  }
}

[[gnu::noinline]] void shuffle_pile(Game& game, Spot spot) {
  Luck(game, owner_of(game, spot), Purpose::shuffle).shuffle(cards_at(game, spot));
  forget_cards(game, spot, all_sides);
}

}  // namespace attrition::engine

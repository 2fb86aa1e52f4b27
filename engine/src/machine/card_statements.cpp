#include "machine/card_statements.hpp"

#include <algorithm>

#include "machine/transfer.hpp"
#include "rules/mechanics/refill.hpp"
#include "state/inlining.hpp"
#include "state/luck.hpp"
#include "state/memory.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// Nothing if it belongs to nobody, to an actor that is out, or to a unit, which holds no cards.
std::optional<Spot> resolve(const Game& game, const PileRef& ref, Slot recipient,
                            const Evaluator& read) {
  const Scope scope = game.rules.plan[ref.pile].scope;
  const Slot owner = ref.owned ? game.first_of(read(ref.owner)) : recipient;
  if (scope != Scope::game && owner == nobody) return std::nullopt;
  if (scope == Scope::actor && !holds(game.living & ~game.units(), owner)) return std::nullopt;
  return spot_of(game, owner, ref.pile);
}

/// `move this`: from the play under way, or from where its rules apply.
[[gnu::noinline]] void move_this_copy(Game& game, Destination to, Evaluator& read) {
  const Slot owner = read.at.source;
  if (!game.alive(owner)) return;
  for (const Pile pile : {Pile::playing, Pile::active, Pile::equipped}) {
    const int index = find_card(game.cards(owner, pile), read.at.this_copy);
    if (index < 0) continue;
    if (transfer_card(game, {pile, owner}, index, to)) read.at.card = read.at.this_copy;
    return;
  }
}

/// Those who see the model of a copy, or the pile that the copy is made in.
Sides sides_that_see(const Game& game, Card model, Spot spot) {
  const std::optional<CardPlace> place = where_is(game, model);
  return viewers_on_arrival(game, {spot}) | (place ? viewers(game, place->spot, place->index) : 0);
}

/// `move card`.
[[gnu::noinline]] void move_that_card(Game& game, Card card, Destination to) {
  const std::optional<CardPlace> place = where_is(game, card);
  if (!place) return;
  lose_track(game, place->spot, place->index, viewers_on_arrival(game, to));
  transfer_card(game, place->spot, place->index, to);
  restock_markets(game);
}

/// Puts a `move` that asks to its chooser, who is by default the one that holds the pile.
std::optional<ChoiceFrame> ask_for_cards(Game& game, const Move& move, ChoiceFrame choice,
                                         const Evaluator& read) {
  if (move.chooser) {
    choice.chooser = game.first_of(read(*move.chooser) & game.living);
  } else if (!game.alive(choice.chooser)) {
    choice.chooser = game.first_of(game.living);
  }
  if (choice.chooser == nobody) return std::nullopt;
  if (move.is_a_look()) [[unlikely]] {
    refill_if_empty(game, choice.from);
    const int size = static_cast<int>(cards_at(game, choice.from).size());
    if (move.top) choice.size = std::clamp(read(*move.top), 0, size);
    look_at(game, choice.chooser, choice.from, std::min<int>(size, choice.size));
  }
  return choice;
}

/// The index of the next card that a move takes without asking, or -1.
int pick_card(Game& game, const Move& move, std::span<const Card> cards, Slot lucky,
              const Evaluator& read) {
  const int size = static_cast<int>(cards.size());
  if (move.where.is(1) && move.pick == Move::Pick::front) return size > 0 ? 0 : -1;

  CardFilter filter(read, game.rules.plan.program[move.where]);
  const auto fits = [&](int index) { return filter(cards[index]) != 0 ? 1 : 0; };
  if (!move.where.is_constant()) game.count_scanned(size);
  if (move.pick == Move::Pick::front) {
    for (int index = 0; index < size; ++index) {
      if (fits(index) != 0) return index;
    }
    return -1;
  }
  if (size == 0) return -1;
  Luck luck(game, lucky, Purpose::pick_card);
  return move.where.is(1) ? find_card(cards, luck.card(cards)) : luck.weighted(size, fits);
}

}  // namespace

ATTRITION_FLATTEN std::optional<ChoiceFrame> move_cards(Game& game, const Move& move,
                                                        std::int32_t count, Slot recipient,
                                                        Evaluator& read) {
  const bool moves_this = move.pick == Move::Pick::this_copy;
  const std::optional<Spot> from =
      move.is_of_one_copy() ? std::nullopt : resolve(game, move.from, recipient, read);
  const std::optional<Spot> to = resolve(game, move.to, recipient, read);
  if (move.pick == Move::Pick::that_card) [[unlikely]] {
    if (move.of_this) read.at.card = read.at.this_copy;
    if (to) move_that_card(game, read.at.card, {*to, move.to.top});
    return std::nullopt;
  }
  read.at.card = Card::none;
  if (to && moves_this) move_this_copy(game, {*to, move.to.top}, read);
  if (!from || !to) return std::nullopt;

  // Counted first, so that a move within one pile ends. `all` leaves the reserve alone.
  const int reserve = count == limits::result ? 0 : cards_in_reserve(game, *from);
  count = std::clamp(count, 0, static_cast<int>(cards_at(game, *from).size()) + reserve);
  const Slot holder = owner_of(game, *from) != nobody ? owner_of(game, *from) : recipient;

  if (move.asks()) {
    return ask_for_cards(game, move,
                         ChoiceFrame{.from = *from,
                                     .to = *to,
                                     .left = static_cast<std::uint16_t>(count),
                                     .is_filtered = !move.where.is(1),
                                     .chooser = holder,
                                     .recipient = recipient},
                         read);
  }

  // Within one pile, those that have been moved are not looked at again.
  const bool in_place = *from == *to;
  const int depth = move.top ? std::max(0, read(*move.top)) : limits::result;
  for (int moved = 0; moved < count && game.spend(); ++moved) {
    refill_if_empty(game, *from);
    const std::span<const Card> pile = cards_at(game, *from);
    const int passed = in_place ? std::min(moved, static_cast<int>(pile.size())) : 0;
    const int first = move.to.top ? passed : 0;
    const int size = std::clamp(depth - moved, 0, static_cast<int>(pile.size()) - passed);
    const int index = pick_card(game, move, pile.subspan(first, size), holder, read.as(recipient));
    if (index < 0) break;
    const Card card = pile[first + index];
    if (game.rules.plan.remembers_looks && !(move.pick == Move::Pick::front && move.where.is(1)))
      lose_track(game, *from, first + index, viewers_on_arrival(game, {*to, move.to.top}));
    if (!transfer_card(game, *from, first + index, {*to, move.to.top})) break;
    read.at.card = card;
  }
  if (!game.rules.plan.markets.empty()) restock_markets(game);
  return std::nullopt;
}

void create_cards(Game& game, const Statement& statement, std::int32_t count, Slot recipient,
                  const Evaluator& read) {
  const std::optional<Spot> to = resolve(game, statement.pile, recipient, read);
  if (!to) return;
  const bool copies = statement.verb == Verb::copy;
  const Card model = !copies ? Card::none : statement.id != 0 ? read.at.this_copy : read.at.card;
  const CardId kind = copies ? game.kind_of(model) : static_cast<CardId>(statement.id);
  const Slot owner = owner_of(game, *to);
  while (kind != no_id && count-- > 0 && game.spend()) {
    const bool is_lost =
        to->pile == Pile::hand && game.kind(owner).draw.limit_created &&
        game.count(owner, Pile::hand) >= roll(game, game.role(owner).hand_limit, owner);
    const Spot spot = is_lost ? Spot{Pile::lost, owner} : *to;
    const Card card = add_card(game, kind, {spot, statement.pile.top});
    if (card == Card::none) return overflow(game, owner, kind);
    if (game.copy_of(card) != nullptr) {
      if (spot.pile == Pile::active || spot.pile == Pile::equipped) stamp_arrival(game, card);
      if (copies) {
        std::copy_n(game.copy_numbers(model).begin(), game.rules.plan.copies.changes,
                    game.copy_numbers(card).begin());
      }
    }
    if (game.logs(Event::Type::create)) {
      // A copy of a hidden card is as secret as the pile that it joins.
      game.note({.type = Event::Type::create,
                 .seen_by = copies ? sides_that_see(game, model, spot) : all_sides,
                 .to = spot,
                 .actor = game.name(owner),
                 .card = kind});
    }
    if (is_lost) fire_about(game, Trigger::lost, owner, card);
  }
}

void shuffle_cards(Game& game, const Statement& statement, Slot recipient, const Evaluator& read) {
  const std::optional<Spot> spot = resolve(game, statement.pile, recipient, read);
  if (!spot || !game.spend(static_cast<std::uint32_t>(cards_at(game, *spot).size()))) return;
  shuffle_and_fire(game, *spot);
}

}  // namespace attrition::engine

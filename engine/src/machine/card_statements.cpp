#include "machine/card_statements.hpp"

#include <algorithm>

#include "rules/mechanics/refill.hpp"
#include "state/inlining.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// Nothing if it belongs to nobody, or to an actor that is out.
std::optional<Spot> resolve(const Game& game, const PileRef& ref, Slot recipient,
                            const Evaluator& read) {
  const Scope scope = game.rules.plan[ref.pile].scope;
  const Slot owner = ref.owned ? game.first_of(read(ref.owner)) : recipient;
  if (scope != Scope::game && owner == nobody) return std::nullopt;
  if (scope == Scope::actor && !game.alive(owner)) return std::nullopt;
  return spot_of(game, owner, ref.pile);
}

/// `move this`: from the play under way, or from where its rules apply.
[[gnu::noinline]] void move_this_copy(Game& game, Destination to, Evaluator& read) {
  const Slot owner = read.at.source;
  if (!game.alive(owner)) return;
  for (const Pile pile : {Pile::playing, Pile::active, Pile::equipped}) {
    const int index = find_card(game.cards(owner, pile), read.at.this_copy);
    if (index < 0) continue;
    if (move_card(game, {pile, owner}, index, to)) read.at.card = read.at.this_copy;
    return;
  }
}

/// The index of the next card that a move takes without asking, or -1.
int pick_card(Game& game, const Move& move, std::span<const Card> cards, Slot lucky,
              const Evaluator& read) {
  const int size = static_cast<int>(cards.size());
  if (move.where.is(1) && move.pick == Move::Pick::front) return size > 0 ? 0 : -1;

  CardFilter filter(read, game.rules.plan.program[move.where]);
  const auto fits = [&](int index) { return filter(cards[index]) != 0 ? 1 : 0; };
  if (!move.where.is_constant()) game.sift(size);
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
      moves_this ? std::nullopt : resolve(game, move.from, recipient, read);
  const std::optional<Spot> to = resolve(game, move.to, recipient, read);
  read.at.card = Card::none;
  if (to && moves_this) move_this_copy(game, {*to, move.to.top}, read);
  if (!from || !to) return std::nullopt;

  // Counted first, so that a move within one pile ends. `all` leaves the reserve alone.
  const int reserve = count == limits::result ? 0 : cards_in_reserve(game, *from);
  count = std::clamp(count, 0, static_cast<int>(cards_at(game, *from).size()) + reserve);
  const Slot holder = owner_of(game, *from) != nobody ? owner_of(game, *from) : recipient;

  if (move.asks()) {
    const Slot chooser = game.alive(holder) ? holder : game.first_of(game.living);
    if (chooser == nobody) return std::nullopt;
    return ChoiceFrame{.from = *from,
                       .to = *to,
                       .left = static_cast<std::uint16_t>(count),
                       .chooser = chooser,
                       .recipient = recipient,
                       .is_filtered = !move.where.is(1)};
  }

  // Within one pile, those that have been moved are not looked at again.
  const bool in_place = *from == *to;
  for (int moved = 0; moved < count && game.spend(); ++moved) {
    refill_if_empty(game, *from);
    const std::span<const Card> pile = cards_at(game, *from);
    const int passed = in_place ? std::min(moved, static_cast<int>(pile.size())) : 0;
    const int first = move.to.top ? passed : 0;
    const int index = pick_card(game, move, pile.subspan(first, pile.size() - passed), holder,
                                read.as(recipient));
    if (index < 0) break;
    const Card card = pile[first + index];
    if (!move_card(game, *from, first + index, {*to, move.to.top})) break;
    read.at.card = card;
  }
  if (!game.rules.plan.markets.empty()) restock_markets(game);
  return std::nullopt;
}

void create_cards(Game& game, const Statement& statement, std::int32_t count, Slot recipient,
                  const Evaluator& read) {
  const std::optional<Spot> to = resolve(game, statement.pile, recipient, read);
  if (!to) return;
  const auto kind = static_cast<CardId>(statement.id);
  const Slot owner = owner_of(game, *to);
  while (count-- > 0 && game.spend()) {
    if (!add_card(game, kind, {*to, statement.pile.top})) return overflow(game, owner, kind);
    if (game.logs(Event::Type::create))
      game.note({.type = Event::Type::create, .to = *to, .actor = game.name(owner), .card = kind});
  }
}

void shuffle_cards(Game& game, const Statement& statement, Slot recipient, const Evaluator& read) {
  const std::optional<Spot> spot = resolve(game, statement.pile, recipient, read);
  if (!spot || !game.spend(static_cast<std::uint32_t>(cards_at(game, *spot).size()))) return;
  shuffle_pile(game, *spot);
  if (game.logs(Event::Type::shuffle)) {
    game.note(
        {.type = Event::Type::shuffle, .to = *spot, .actor = game.name(owner_of(game, *spot))});
  }
}

}  // namespace attrition::engine

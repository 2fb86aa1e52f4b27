#include "machine/card_loop.hpp"

#include <cstring>

#include "state/piles.hpp"

namespace attrition::engine {

namespace {

struct CardLoop {
  std::uint32_t owner : 8;
  std::uint32_t left : 12;
  std::uint32_t index : 12;  ///< Where `next` was, in case the block takes it away.
  Card next;
  Card outer;
};
static_assert(sizeof(CardLoop) == 2 * sizeof(std::int32_t));

std::span<const Card> cards_of_loop(const Game& game, const PileRef& pile, std::uint8_t owner) {
  if (!pile.is_all_owned) return cards_at(game, {pile.pile, owner});
  return game.row(owner).all().subspan(game.count(owner, Pile::lost));
}

}  // namespace

void begin_card_loop(const Game& game, const Statement& each, const Evaluator& read,
                     std::int32_t* locals) {
  CardLoop loop{0, 0, 0, Card::none, read.at.card};
  const Slot holder = each.pile.owned ? game.first_of(read(each.pile.owner)) : read.at.self;
  if (holder != nobody || game.rules.scope(each.pile.pile) == Scope::game) {
    loop.owner = spot_of(game, holder, each.pile.pile).owner;
    loop.left = cards_of_loop(game, each.pile, loop.owner).size();
  }
  std::memcpy(locals, &loop, sizeof loop);
}

bool next_in_card_loop(Game& game, const Statement& each, Evaluator& read, std::int32_t* locals) {
  CardLoop loop;
  std::memcpy(&loop, locals, sizeof loop);
  while (loop.left > 0 && game.spend()) {
    const std::span<const Card> cards = cards_of_loop(game, each.pile, loop.owner);
    const int found = find_card(cards, loop.next);
    const std::size_t index = found >= 0 ? found : loop.index;
    if (index >= cards.size()) break;
    const bool is_last = index + 1 == cards.size();
    read.at.card = cards[index];
    loop.next = is_last ? Card::none : cards[index + 1];
    loop.index = index + 1;
    loop.left = is_last ? 0 : loop.left - 1;
    if (read(each.amount) == 0) continue;
    std::memcpy(locals, &loop, sizeof loop);
    return true;
  }
  read.at.card = loop.outer;
  return false;
}

}  // namespace attrition::engine

#include "rules/by_hand.hpp"

#include "machine/transfer.hpp"
#include "rules/mechanics/refill.hpp"
#include "rules/values.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

constexpr int most_piles = pile_count + limits::declared_piles;
static_assert(limits::card_kinds * most_piles * most_piles < 1 << 24);

/// The index of the frontmost copy of the card that is to be moved, or -1.
int index_to_move(const Game& game, Action action) {
  const HandMove move = move_in(action);
  return find_kind(game, cards_at(game, spot_of(game, action.actor, move.from)), move.card);
}

}  // namespace

Action set_by_hand(Slot owner, Value value, std::int16_t number) {
  return {Action::Kind::set, owner, nobody, static_cast<std::uint8_t>(value),
          static_cast<std::uint16_t>(number)};
}

Action move_by_hand(Slot giver, Slot taker, HandMove move) {
  const int packed = (move.card * most_piles + static_cast<int>(move.from)) * most_piles +
                     static_cast<int>(move.to);
  return {Action::Kind::move, giver, taker, static_cast<std::uint8_t>(packed >> 16),
          static_cast<std::uint16_t>(packed)};
}

HandMove move_in(Action move) {
  const int packed = move.mode << 16 | move.id;
  return {static_cast<CardId>(packed / most_piles / most_piles),
          static_cast<Pile>(packed / most_piles % most_piles),
          static_cast<Pile>(packed % most_piles)};
}

Objection by_hand_objection(const Game& game, Action action) {
  using Reason = Objection::Reason;
  // An open question may be about the very card or value that would change.
  if (game.top_if<TurnFrame>() == nullptr) return {Reason::not_asked};
  for (const Slot slot : {action.actor, action.target}) {
    if (slot != nobody && !game.alive(slot)) return {.reason = Reason::target_out, .actor = slot};
  }
  if (action.kind == Action::Kind::set) {
    const Value value = value_in(action);
    const bool has_it =
        game.rules.scope(value) == Scope::game || has_value(game, action.actor, value);
    return {has_it ? Reason::none : Reason::not_held};
  }
  if (index_to_move(game, action) < 0) return {Reason::not_held};
  const HandMove move = move_in(action);
  const bool fits =
      has_room(game, spot_of(game, action.actor, move.from), spot_of(game, action.target, move.to));
  return {fits ? Reason::none : Reason::no_slot};
}

[[gnu::noinline]] void do_by_hand(Game& game, Action action) {
  game.credit({Origin::Kind::hand});
  if (action.kind == Action::Kind::set) {
    const bool is_games = game.rules.scope(value_in(action)) == Scope::game;
    assign(game, is_games ? nobody : action.actor, value_in(action), number_in(action));
  } else {
    const HandMove move = move_in(action);
    // A card is put on a deck so that it is drawn next.
    transfer_card(game, spot_of(game, action.actor, move.from), index_to_move(game, action),
                  {spot_of(game, action.target, move.to), move.to == Pile::deck});
    restock_markets(game);
  }
  game.credit({});
  game.unsettled = true;
}

}  // namespace attrition::engine

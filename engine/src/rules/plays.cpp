#include "rules/plays.hpp"

#include <algorithm>
#include <array>

#include "machine/effects.hpp"
#include "machine/evaluator.hpp"
#include "machine/modifiers.hpp"
#include "machine/triggers.hpp"
#include "rules/counted_hand.hpp"
#include "rules/mechanics/charges.hpp"
#include "rules/values.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

Pile source_pile(const Game& game, Action action) {
  return action.kind == Action::Kind::sacrifice ? Pile::equipped : play_pile(game, action.actor);
}

Card frontmost_copy(const Game& game, Action action) {
  if (game.copies_used == 0) return Card{action.id};
  const std::span<const Card> pile = game.cards(action.actor, source_pile(game, action));
  const int index = find_kind(game, pile, action.id);
  return index >= 0 ? pile[index] : Card{action.id};
}

bool can_stay(const CardKind& card) {
  return std::any_of(card.plays.begin(), card.plays.end(),
                     [](const Play& play) { return play.stays; });
}

void take_out(Row row, Pile from, Card card) {
  if (from != Pile::hand) return row.move(from, find_card(row[from], card), Pile::playing);
  bring_to_front(row[Pile::hand].data(), card);
  row.pass<Pile::hand, Pile::playing>();
}

/// What a play costs, fixed while its card is still in hand.
struct Bill {
  std::int32_t mana = 0;
  std::array<std::int32_t, value_count + limits::tracks> others;  ///< By Play::pay.
};

void draw_up(Bill& bill, const Game& game, const Play& play, const Context& context) {
  if (game.actor(context.self).has_mana) bill.mana = price_of(game, play, context);
  for (std::size_t index = 0; index < play.pay.size(); ++index) {
    bill.others[index] = std::max(0, Evaluator(game, context)(play.pay[index].amount));
  }
}

void pay(Game& game, Slot slot, const Play& play, const Bill& bill) {
  game.actor(slot)[Value::mana] -= bill.mana;
  for (std::size_t index = 0; index < play.pay.size(); ++index) {
    decrease(game, slot, play.pay[index].value, bill.others[index]);
  }
}

void note_play(const Game& game, Action action, const Play& play, std::int32_t paid) {
  constexpr std::array types{Event::Type::play, Event::Type::equip, Event::Type::sacrifice,
                             Event::Type::use};
  const bool is_ability = action.kind == Action::Kind::use;
  game.note({.type = types[static_cast<int>(action.kind)],
             .actor = game.name(action.actor),
             .other = game.name(action.target),
             .card = is_ability ? no_id : action.id,
             .word = play.mode,
             .id = action.id,
             .amount = paid});
}

Pile destination_of(Game& game, Action action, const Play& play, Card card) {
  if (action.kind == Action::Kind::sacrifice) return Pile::lost;
  if (action.kind == Action::Kind::equip || play.stays) {
    recharge(game, card);
    return action.kind == Action::Kind::equip ? Pile::equipped : Pile::active;
  }
  if (drain_by_play(game, card) || play.lost) return Pile::lost;
  // What is held is told from what stays by its kind, so a kind that can stay is never held.
  return game.kind(action.actor).turn.hold_plays && !can_stay(game.kind(card)) ? Pile::active
                                                                               : Pile::discard;
}

}  // namespace

const Play& play_of(const Ruleset& rules, Action action) {
  return action.kind == Action::Kind::use ? rules.abilities[action.id].play
                                          : rules.cards[action.id].plays[action.mode];
}

Context context_of(const Game& game, Action action) {
  Context context = Context::of(action.actor);
  if (action.kind == Action::Kind::use) return context;
  context.card = context.this_copy = frontmost_copy(game, action);
  context.kind = play_of(game.rules, action).mode;
  return context;
}

std::int32_t price_of(const Game& game, const Play& play, const Context& context) {
  if (!game.actor(context.self).has_mana) return 0;
  Context paying = context;
  paying.amount = Evaluator(game, context)(play.cost);
  return std::max(0, is_heard(game, Trigger::paying) ? modified_cost(game, paying) : paying.amount);
}

int ability_index(const Game& game, Slot slot, AbilityId ability) {
  const std::vector<AbilityId>& own = game.kind(slot).abilities;
  const auto found = std::find(own.begin(), own.end(), ability);
  if (found == own.end() || !game.in_cast(game.rules.abilities[ability].who, slot)) return -1;
  return static_cast<int>(found - own.begin());
}

void make_play(Game& game, Action action) {
  const Slot slot = action.actor;
  const Play& play = play_of(game.rules, action);
  const bool is_ability = action.kind == Action::Kind::use;
  const bool is_free = action.kind == Action::Kind::sacrifice;
  const Origin origin{is_ability ? Origin::Kind::ability : Origin::Kind::card, action.id};
  Context context = context_of(game, action);

  Bill bill;
  if (!is_free) draw_up(bill, game, play, context);
  context.amount = bill.mana;
  context.target = action.target;
  if (game.log != nullptr) note_play(game, action, play, bill.mana);
  game.credit(origin);

  if (is_ability) {
    ++game.ability_uses(slot)[ability_index(game, slot, action.id)];
  } else {
    const Pile from = source_pile(game, action);
    take_out(game.row(slot), from, context.card);
    if (Copy* copy = game.copy_of(context.card)) copy->wear = 0;
    game.push(PlayFrame{.paid = bill.mana,
                        .card = context.card,
                        .mode = play.mode,
                        .actor = slot,
                        .target = action.target,
                        .destination = destination_of(game, action, play, context.card)});
  }
  if (!is_free) pay(game, slot, play, bill);
  if (!is_ability) count_one(game.actor(slot)[Value::plays]);
  if (action.kind != Action::Kind::equip) run_effect(game, play.effect, context, origin);
}

/// `play` fires before the card reaches its pile, so that its own rules do not hear it.
Flow resume(Game& game, PlayFrame& frame) {
  fire(game, Trigger::play,
       {.target = frame.target,
        .subject = frame.actor,
        .card = frame.card,
        .kind = frame.mode,
        .amount = frame.paid});
  put_away(game, frame);
  game.pop();
  return Flow::on;
}

void put_away(Game& game, const PlayFrame& frame) {
  game.credit({});
  if (game.count(frame.actor, Pile::playing) == 0) return;
  if (frame.destination == Pile::discard) {
    game.row(frame.actor).pass<Pile::playing, Pile::discard>();
  } else {
    game.row(frame.actor).move(Pile::playing, 0, frame.destination);
  }
  if (game.log != nullptr) {
    game.note({.type = Event::Type::put_away,
               .to = {frame.destination, frame.actor},
               .actor = game.name(frame.actor),
               .card = game.kind_of(frame.card)});
  }
}

void release_held_plays(Game& game, Slot slot) {
  for (int index = 0; index < game.count(slot, Pile::active);) {
    if (can_stay(game.kind(game.cards(slot, Pile::active)[index]))) {
      ++index;
    } else {
      move_card(game, {Pile::active, slot}, index, {{Pile::discard, slot}});
    }
  }
}

}  // namespace attrition::engine

#include "rules/plays.hpp"

#include <algorithm>
#include <array>

#include "machine/effects.hpp"
#include "machine/modifiers.hpp"
#include "rules/mechanics/charges.hpp"
#include "rules/values.hpp"
#include "state/inlining.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

Pile source_pile(const Game& game, Slot slot, bool is_equipped) {
  return is_equipped ? Pile::equipped : play_pile(game, slot);
}

/// Takes a card from the hand to `playing`.
void take_from_hand(Game& game, Slot slot, const PlayPlan& play, Card card) {
  Actor& actor = game.actor(slot);
  Row row = game.row_keeping_count(slot);
  if (row.size(Pile::hand) > Row::window) actor.hand_is_counted = false;
  const Plays own = actor.role->hand->of_card[play.id] & ~PlayPage::elsewhere;
  actor.hand_plays &= ~(own & -Plays{row.bring_to_front(Pile::hand, card)});
  row.pass<Pile::hand, Pile::playing>();
}

void take_out(Game& game, Slot slot, const PlayPlan& play, Card card) {
  const Pile from = source_pile(game, slot, play.way == PlayPlan::Way::sacrifice);
  if (from == Pile::hand && !play.has_record) return take_from_hand(game, slot, play, card);
  Row row = game.row(slot);
  row.move(from, find_card(row[from], card), Pile::playing);
}

Origin origin_of(const PlayPlan& play) {
  return {play.is_card() ? Origin::Kind::card : Origin::Kind::ability, play.id};
}

void note_play(const Game& game, const PlayPlan& play, const PlayFrame& frame) {
  constexpr std::array types{Event::Type::play, Event::Type::equip, Event::Type::sacrifice,
                             Event::Type::use};
  game.note({.type = types[static_cast<int>(play.way)],
             .actor = game.name(frame.actor),
             .other = game.name(frame.target),
             .card = play.is_card() ? play.id : no_id,
             .word = play.mode_word,
             .id = play.id,
             .amount = frame.paid});
  game.credit(origin_of(play));
}

/// A copy that is played loses its wear, and a charge unless it stays. True if that was its last.
[[gnu::noinline]] bool use_up(Game& game, const PlayPlan& play, Card card) {
  game.copy_of(card)->wear = 0;
  if (play.way == PlayPlan::Way::sacrifice) return false;
  if (play.way == PlayPlan::Way::play && play.destination != Pile::active)
    return drain_by_play(game, card);
  recharge(game, card);
  return false;
}

Pile destination_of(const Actor& actor, const PlayPlan& play) {
  return actor.role->holds_plays && play.can_be_held ? Pile::active : play.destination;
}

[[gnu::noinline]] void move_from_playing(Game& game, Slot slot, Pile to) {
  game.row_keeping_count(slot).move(Pile::playing, 0, to);
}

/// A play's frame goes under those that its effect has left.
[[gnu::noinline]] void finish_later(Game& game, int depth, PlayFrame frame) {
  game.push(frame);
  const std::span<Frame> frames = game.frames().subspan(depth);
  std::rotate(frames.begin(), frames.end() - 1, frames.end());
}

/// `play` fires before the card reaches its pile, so that its own rules do not hear it.
ATTRITION_FLATTEN void finish_play(Game& game, const PlayFrame& frame) {
  if (is_heard(game, Trigger::play, frame.actor)) {
    queue_listeners(game, Trigger::play,
                    {.target = frame.target,
                     .subject = frame.actor,
                     .card = frame.card,
                     .kind = frame.mode,
                     .amount = frame.paid});
  }
  put_away(game, frame);
}

/// Pays for a play and takes its card out, whatever that involves. An ability has no card.
ATTRITION_FLATTEN [[gnu::noinline]] PlayFrame begin_any_play(Game& game, const PlayPlan& play,
                                                             Slot slot, Slot target) {
  Actor& actor = game.actor(slot);
  const Context context = context_of(game, slot, play);
  PlayFrame frame{actor.has_mana ? play.price : 0, context.card, context.kind, slot, target,
                  destination_of(actor, play)};

  // What it costs is fixed while its card is still in hand.
  if (!play.has_fixed_price) frame.paid = price_of(game, play.cost, context);
  std::array<std::int32_t, value_count + limits::tracks> payments;
  for (std::size_t index = 0; const PlayPlan::Payment& payment : play.pay)
    payments[index++] = std::max(0, Evaluator(game, context)(payment.amount));

  if (game.log != nullptr) note_play(game, play, frame);
  if (play.is_card()) {
    take_out(game, slot, play, frame.card);
    if (play.has_record && use_up(game, play, frame.card)) frame.destination = Pile::lost;
  } else {
    ++game.ability_uses(slot)[ability_index(game, slot, play.id)];
  }

  actor[Value::mana] -= frame.paid;
  for (std::size_t index = 0; const PlayPlan::Payment& payment : play.pay)
    decrease(game, slot, payment.value, payments[index++]);
  if (play.is_card()) count_one(actor[Value::plays]);
  return frame;
}

}  // namespace

const Play& play_of(const Ruleset& rules, Action action) {
  return action.kind == Action::Kind::use ? rules.abilities[action.id].play
                                          : rules.cards[action.id].plays[action.mode];
}

[[gnu::noinline]] Card frontmost_copy(const Game& game, Slot slot, bool is_equipped, CardId kind) {
  const std::span<const Card> pile = game.cards(slot, source_pile(game, slot, is_equipped));
  const int index = find_kind(game, pile, kind);
  return index >= 0 ? pile[index] : Card{kind};
}

Context context_of(const Game& game, Action action) {
  Context context = Context::of(action.actor);
  if (action.kind == Action::Kind::use) return context;
  context.card = context.this_copy =
      frontmost_copy(game, action.actor, action.kind == Action::Kind::sacrifice, action.id);
  context.kind = play_of(game.rules, action).mode;
  return context;
}

[[gnu::noinline]] std::int32_t price_of(const Game& game, Number cost, const Context& context) {
  if (!game.actor(context.self).has_mana) return 0;
  Context paying = context;
  paying.amount = Evaluator(game, context)(cost);
  const bool is_modified = would_wake(game, Trigger::paying, context.self);
  return std::max(0, is_modified ? modified_cost(game, paying) : paying.amount);
}

[[gnu::noinline]] Objection cost_objection(const Game& game, const PlayPlan& play,
                                           const Evaluator& read) {
  const auto shortfall = [&](Value value, std::int64_t need) -> Objection {
    const std::int32_t have = value_of(game, read.at.self, value);
    if (need <= 0 || have >= need) return {};
    return {.reason = Objection::Reason::cannot_pay,
            .value = value,
            .need = static_cast<std::int32_t>(need),
            .have = have};
  };

  const std::int32_t price = price_of(game, play.cost, read.at);
  if (const Objection found = shortfall(Value::mana, price)) return found;
  for (const auto& [value, amount] : play.pay) {
    const std::int64_t need = read(amount) + (value == Value::mana ? price : 0);
    if (const Objection found = shortfall(value, need)) return found;
  }
  return {};
}

int ability_index(const Game& game, Slot slot, AbilityId ability) {
  for (const Role::Ability& own : game.role(slot).abilities) {
    if (own.id == ability) return static_cast<int>(own.index);
  }
  return -1;
}

ATTRITION_FLATTEN bool make_play(Game& game, const PlayPlan& play, Slot slot, Slot target) {
  Actor& actor = game.actor(slot);
  PlayFrame frame{actor.has_mana ? play.price : 0, Card{play.id}, play.mode_word, slot, target,
                  destination_of(actor, play)};
  if (play.is_plain && !actor.committed && game.log == nullptr) [[likely]] {
    take_from_hand(game, slot, play, frame.card);
    actor[Value::mana] -= frame.paid;
    count_one(actor[Value::plays]);
  } else {
    frame = begin_any_play(game, play, slot, target);
  }

  const int depth = game.depth;
  const Context context{slot,       target,     slot,       slot,      frame.card,
                        frame.card, frame.mode, Word::none, frame.paid};
  const bool is_done = run_effect_inline(game, play.effect, context, origin_of(play));
  if (frame.card == Card::none) return is_done;
  if (is_done) [[likely]] {
    finish_play(game, frame);
  } else {
    finish_later(game, depth, frame);
  }
  return is_done;
}

[[gnu::noinline]] Flow resume(Game& game, PlayFrame& frame) {
  finish_play(game, frame);
  game.pop();
  return Flow::on;
}

void put_away(Game& game, const PlayFrame& frame) {
  game.credit({});
  Row row = game.row_keeping_count(frame.actor);
  if (row.size(Pile::playing) == 0) return;
  if (frame.destination == Pile::discard) {
    row.pass<Pile::playing, Pile::discard>();
  } else {
    move_from_playing(game, frame.actor, frame.destination);
  }
  if (game.logs(Event::Type::put_away)) {
    game.note({.type = Event::Type::put_away,
               .to = {frame.destination, frame.actor},
               .actor = game.name(frame.actor),
               .card = game.kind_of(frame.card)});
  }
}

[[gnu::noinline]] void release_held_plays(Game& game, Slot slot) {
  const auto stays = [&](Card card) { return game.rules.plan.can_stay[game.kind_of(card)]; };
  const std::span<const Card> active = game.cards(slot, Pile::active);
  if (std::none_of(active.begin(), active.end(), stays))
    return move_pile(game, slot, Pile::active, Pile::discard);
  for (int index = 0; index < game.count(slot, Pile::active);) {
    if (stays(game.cards(slot, Pile::active)[index])) {
      ++index;
    } else {
      move_card(game, {Pile::active, slot}, index, {{Pile::discard, slot}});
    }
  }
}

}  // namespace attrition::engine

#include "rules/plays.hpp"

#include <algorithm>
#include <array>

#include "document/algorithms.hpp"
#include "machine/delays.hpp"
#include "machine/effects.hpp"
#include "machine/modifiers.hpp"
#include "machine/transfer.hpp"
#include "rules/mechanics/charges.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/face_down.hpp"
#include "rules/mechanics/reactions.hpp"
#include "rules/values.hpp"
#include "state/inlining.hpp"
#include "state/memory.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// A reaction comes from the hand, even for an actor that has committed cards.
Pile source_pile(const Game& game, Slot slot, bool is_equipped) {
  if (is_equipped) return Pile::equipped;
  return game.actor(slot).committed && game.top_if<ReactionFrame>() == nullptr ? Pile::committed
                                                                               : Pile::hand;
}

/// A unit's owner pays its mana.
Slot payer_of(const Game& game, Slot slot, Value value) {
  return value == Value::mana ? game.owner(slot) : slot;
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
  const int index = find_card(game.cards(slot, from), card);
  lose_track(game, {from, slot}, index, viewers_of_play(game, slot, card));
  game.row(slot).move(from, index, Pile::playing);
}

Origin origin_of(const PlayPlan& play) {
  return {play.is_card() ? Origin::Kind::card : Origin::Kind::ability, play.id};
}

void note_play(const Game& game, const PlayPlan& play, const PlayFrame& frame) {
  constexpr std::array types{Event::Type::play, Event::Type::equip, Event::Type::sacrifice,
                             Event::Type::use};
  const bool reacts = game.top_if<ReactionFrame>() != nullptr;
  game.note({.type = reacts ? Event::Type::react : types[static_cast<int>(play.way)],
             .seen_by = viewers_of_play(game, frame.actor, frame.card),
             .actor = game.name(frame.actor),
             .other = game.name(frame.target),
             .card = play.is_card() ? play.id : no_id,
             .word = play.mode_word,
             .id = play.id,
             .amount = frame.paid});
  game.credit(is_face_down(game, frame.card) ? Origin{} : origin_of(play));
}

/// A copy that is played loses its wear, and a charge unless it stays. True if that was its last.
[[gnu::noinline]] bool use_up(Game& game, const PlayPlan& play, Card card) {
  game.copy_of(card)->wear = 0;
  if (play.way == PlayPlan::Way::sacrifice) return false;
  if (play.way == PlayPlan::Way::play && play.destination != Pile::active)
    return drain_by_play(game, card, play.mode);
  recharge(game, card);
  stamp_arrival(game, card);
  const Play& written = game.kind(card).plays[play.mode];
  if (written.charges > 0) game.copy_of(card)->charges = written.charges;
  if (game.rules.plan.has_mode_rules) game.copy_of(card)->mode = play.mode + 1;
  return false;
}

Pile destination_of(const Actor& actor, const PlayPlan& play) {
  return actor.role->holds_plays && play.can_be_held ? Pile::active : play.destination;
}

[[gnu::noinline]] void move_from_playing(Game& game, const PlayFrame& frame) {
  game.row_keeping_count(frame.actor).move(Pile::playing, 0, frame.destination);
  if (frame.destination == Pile::lost) fire_about(game, Trigger::lost, frame.actor, frame.card);
}

/// Takes the first card of `playing`, if there is any, to the play's pile.
void put_away_first(Game& game, const PlayFrame& frame) {
  game.credit({});
  Row row = game.row_keeping_count(frame.actor);
  if (row.size(Pile::playing) == 0) return;
  if (frame.destination == Pile::discard) {
    row.pass<Pile::playing, Pile::discard>();
  } else {
    move_from_playing(game, frame);
  }
  if (game.logs(Event::Type::put_away)) {
    game.note({.type = Event::Type::put_away,
               .seen_by = viewers_of_play(game, frame.actor, frame.card),
               .to = {frame.destination, frame.actor},
               .actor = game.name(frame.actor),
               .card = game.kind_of(frame.card)});
  }
}

/// A play's frame goes under those that its effect has left.
[[gnu::noinline]] void finish_later(Game& game, int depth, PlayFrame frame) {
  game.push(frame);
  const std::span<Frame> frames = game.frames().subspan(depth);
  std::rotate(frames.begin(), frames.end() - 1, frames.end());
}

/// `play` fires before the card reaches its pile, so that its own rules do not hear it.
ATTRITION_FLATTEN void fire_play(Game& game, const PlayFrame& frame) {
  if (is_heard(game, Trigger::play, frame.actor)) {
    queue_listeners(game, Trigger::play,
                    {.target = frame.target,
                     .subject = frame.actor,
                     .card = frame.card,
                     .kind = frame.mode,
                     .amount = frame.paid});
  }
}

/// Pays for a play and takes its card out, whatever that involves. An ability has no card.
ATTRITION_FLATTEN [[gnu::noinline]] PlayFrame begin_play(Game& game, const PlayPlan& play,
                                                         Slot slot, Slot target, bool is_staged) {
  Actor& actor = game.actor(slot);
  const Context context = context_of(game, slot, play);
  Actor& payer = game.actor(game.owner(slot));
  PlayFrame frame{payer.has_mana ? play.price : 0, context.card, context.kind, slot, target,
                  destination_of(actor, play)};

  // What it costs is fixed while its card is still in hand.
  if (!play.has_fixed_price) frame.paid = price_of(game, play.cost, context);
  std::array<std::int32_t, value_count + limits::tracks> payments;
  for (std::size_t index = 0; const PlayPlan::Payment& payment : play.pay)
    payments[index++] = std::max(0, Evaluator(game, context)(payment.amount));

  if (is_staged && play.destination == Pile::active && game.kind(frame.card).face_down) {
    game.copy_of(frame.card)->face_down = true;
    game.copy_of(frame.card)->paid = static_cast<std::uint8_t>(std::min(frame.paid, UINT8_MAX));
  }
  if (game.log != nullptr) note_play(game, play, frame);
  if (play.is_card()) {
    take_out(game, slot, play, frame.card);
    if (play.has_record && !is_staged && use_up(game, play, frame.card))
      frame.destination = Pile::lost;
    if (game.rules.plan.capacity.delays != 0) tell_delays_of_payment(game, slot);
  } else {
    ++game.ability_uses(slot)[ability_index(game, slot, play.id)];
  }

  payer[Value::mana] -= frame.paid;
  for (std::size_t index = 0; const PlayPlan::Payment& payment : play.pay)
    decrease(game, payer_of(game, slot, payment.value), payment.value, payments[index++]);
  if (play.is_card()) count_one(actor[Value::plays]);
  return frame;
}

/// What was compiled for a staged play.
const PlayPlan& plan_of(const Game& game, const PlayFrame& frame) {
  const CardKind& kind = game.kind(frame.card);
  Action action{.kind = Action::Kind::play, .id = game.kind_of(frame.card)};
  if (kind.karta && frame.destination != Pile::equipped) action.kind = Action::Kind::sacrifice;
  while (action.mode + 1U < kind.plays.size() && kind.plays[action.mode].mode != frame.mode)
    ++action.mode;
  return plan_of(game.rules.plan, action);
}

/// Runs the effect of the play on top, now that nobody has cancelled it.
void resolve_staged(Game& game, PlayFrame& frame) {
  const PlayPlan& play = plan_of(game, frame);
  frame.step = PlayFrame::Step::finish;
  if (play.has_record && use_up(game, play, frame.card)) frame.destination = Pile::lost;
  Context context{frame.actor, frame.target, frame.actor, frame.actor, frame.card,
                  frame.card,  frame.mode,   Word::none,  frame.paid};
  if (std::holds_alternative<ReactionFrame>(game.frames()[game.depth - 2])) {
    const auto [on, event] = answered_event_at(game, game.depth - 2);
    context = Listener{0, frame.actor, frame.card}.hears(event);
    if (on == Trigger::playing) context.amount = frame.paid;
    if (on == Trigger::taking) context.card = frame.card;
  }
  run_effect(game, play.effect, context,
             is_face_down(game, frame.card) ? Origin{} : origin_of(play));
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

Pile pile_of(const Game& game, Action action) {
  return source_pile(game, action.actor, action.kind == Action::Kind::sacrifice);
}

[[gnu::noinline]] void bring_forward(Game& game, Action action) {
  if (action.copy == 0) return;
  const std::span<Card> pile = game.row(action.actor)[pile_of(game, action)];
  const auto named = pile.begin() + find_named_copy(game, pile, action);
  std::rotate(pile.begin(), named, named + 1);
}

Context context_of(const Game& game, Action action) {
  Context context = Context::of(action.actor);
  if (action.kind == Action::Kind::use) return context;
  const std::span<const Card> pile = game.cards(action.actor, pile_of(game, action));
  const int index = find_named_copy(game, pile, action);
  context.card = context.this_copy = index >= 0 ? pile[index] : Card{action.id};
  context.kind = play_of(game.rules, action).mode;
  return context;
}

[[gnu::noinline]] std::int32_t price_of(const Game& game, Number cost, const Context& context) {
  if (!game.actor(game.owner(context.self)).has_mana) return 0;
  Context paying = context;
  paying.amount =
      Evaluator(game, context)(cost) + change_of(game, context.card, game.rules.plan.copies.cost);
  const bool is_modified = may_run_rules(game, Trigger::paying, context.self);
  return std::max(0, is_modified ? modified_cost(game, paying) : paying.amount);
}

[[gnu::noinline]] Objection cost_objection(const Game& game, const PlayPlan& play,
                                           const Evaluator& read) {
  const auto shortfall = [&](Value value, std::int64_t need) -> Objection {
    const std::int32_t have = value_of(game, payer_of(game, read.at.self, value), value);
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
    if (own.id == ability && is_granted(game, slot, own)) return static_cast<int>(own.index);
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
  } else if (play.is_staged) {
    stage_play(game, play, slot, target);
    return false;
  } else {
    frame = begin_play(game, play, slot, target, false);
  }

  const int depth = game.depth;
  const Context context{slot,       target,     slot,       slot,      frame.card,
                        frame.card, frame.mode, Word::none, frame.paid};
  const bool is_done = run_effect_inline(game, play.effect, context, origin_of(play));
  if (frame.card == Card::none) return is_done;
  if (is_done) [[likely]] {
    fire_play(game, frame);
    put_away_first(game, frame);
  } else {
    finish_later(game, depth, frame);
  }
  return is_done;
}

[[gnu::noinline]] void stage_play(Game& game, const PlayPlan& play, Slot slot, Slot target) {
  PlayFrame frame = begin_play(game, play, slot, target, true);
  frame.step = PlayFrame::Step::resolve;
  game.push(frame);
  if (has_room_to_nest(game) && game.rules.plan.answers_plays) await_reactions(game, frame);
}

[[gnu::noinline]] Flow resume(Game& game, PlayFrame& frame) {
  if (frame.step == PlayFrame::Step::resolve) {
    resolve_staged(game, frame);
    return Flow::on;
  }
  if (frame.step == PlayFrame::Step::finish) fire_play(game, frame);
  put_away(game, frame);
  game.pop();
  return Flow::on;
}

void put_away(Game& game, PlayFrame frame) {
  if (frame.step != PlayFrame::Step::finish) {
    frame.destination = Pile::discard;
    turn_up(game, frame.actor, frame.card);
    if (Copy* copy = game.copy_of(frame.card)) copy->wear = 0;  // A sacrifice was cancelled.
  }
  // The cards that it has answered may be there too.
  const std::span<Card> playing = game.row_keeping_count(frame.actor)[Pile::playing];
  const auto own = std::find(playing.begin(), playing.end(), frame.card);
  if (own == playing.end()) return game.credit({});
  std::rotate(playing.begin(), own, own + 1);
  put_away_first(game, frame);
}

[[gnu::noinline]] void release_held_plays(Game& game, Slot slot) {
  const auto stays = [&](Card card) { return game.rules.plan.can_stay[game.kind_of(card)]; };
  const std::span<const Card> active = game.cards(slot, Pile::active);
  if (none_of(active, stays)) return move_pile(game, slot, Pile::active, Pile::discard);
  for (int index = 0; index < game.count(slot, Pile::active);) {
    if (stays(game.cards(slot, Pile::active)[index])) {
      ++index;
    } else {
      move_card(game, {Pile::active, slot}, index, {{Pile::discard, slot}});
    }
  }
}

}  // namespace attrition::engine

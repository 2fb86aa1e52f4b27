#include "rules/mechanics/reactions.hpp"

#include <algorithm>

#include "machine/effects.hpp"
#include "machine/listeners.hpp"
#include "machine/triggers.hpp"
#include "rules/hits.hpp"
#include "rules/legal_plays.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/menu.hpp"
#include "rules/plays.hpp"

namespace attrition::engine {

namespace {

AnsweredEvent answered_event(const PlayFrame& play) {
  return {Trigger::playing,
          {.target = play.actor,
           .subject = play.actor,
           .card = play.card,
           .kind = play.mode,
           .amount = play.paid}};
}

AnsweredEvent answered_event(const Wound& hit) {
  return {Trigger::taking,
          {.target = hit.dealer,
           .subject = hit.victim,
           .kind = hit.kind,
           .as_kind = hit.as_kind,
           .amount = hit.amount}};
}

/// The place of the topmost ReactionFrame, or 0.
int innermost_question(const Game& game) {
  int depth = game.depth - 1;
  while (depth > 0 && !std::holds_alternative<ReactionFrame>(game.frames()[depth])) --depth;
  return depth;
}

bool is_stopped(const Game& game, int depth) {
  const Frame& answered = game.frames()[depth - 1];
  if (const auto* play = std::get_if<PlayFrame>(&answered))
    return play->step == PlayFrame::Step::cancelled;
  return std::get_if<HitFrame>(&answered)->hit.amount <= 0;
}

Objection objection_to_card(const Game& game, Slot slot, Card card, const AnsweredEvent& answered) {
  const Play& play = game.kind(card).plays.front();
  if (!play.react || play.react->on != answered.on) return {Objection::Reason::no_answer};
  Evaluator read(game, Listener{0, slot, card}.hears(answered.event));
  const Slots heard = play.react->of ? read(*play.react->of) : only(slot);
  if (!holds(heard, answered.event.subject) || read(play.react->condition) == 0)
    return {Objection::Reason::no_answer};

  read.at = Context::of(slot);
  read.at.card = read.at.this_copy = card;
  read.at.target = answered.event.target;
  const Action action{.kind = Action::Kind::react, .actor = slot, .id = game.kind_of(card)};
  if (const Objection found = terms_objection(game, action, read)) return found;
  return {play.condition_aims && read(play.condition) == 0 ? Objection::Reason::condition
                                                           : Objection::Reason::none};
}

/// Whether the other sides cannot rule out that the actor holds a reaction to this.
bool might_react(const Game& game, Slot slot, const AnsweredEvent& answered) {
  const auto fits = [&](Card card) {
    const std::optional<Reaction>& react = game.kind(card).plays.front().react;
    return react && react->on == answered.on && !objection_to_card(game, slot, card, answered);
  };
  // Hidden from any side. Using what only the others know would leak it to whoever is asked.
  const auto everyone = static_cast<Sides>(only_side(game.side_count()) - 1);
  const auto is_hidden = [&](Spot spot, int index) {
    return (viewers(game, spot, index) & everyone) != everyone;
  };

  bool holds_unknown = false;
  for (int index = 0; const Card card : game.cards(slot, Pile::hand)) {
    if (fits(card)) return true;
    holds_unknown = holds_unknown || is_hidden({Pile::hand, slot}, index);
    ++index;
  }
  const auto hides_one = [&](Spot spot) {
    const std::span<const Card> cards = cards_at(game, spot);
    game.count_scanned(cards.size());
    for (int index = 0; index < std::ssize(cards); ++index) {
      if (fits(cards[index]) && is_hidden(spot, index)) return true;
    }
    return false;
  };
  if (!holds_unknown) return false;
  bool found = false;
  if (game.rules.plan.passes_unseen) {
    each_spot(game, [&](Spot spot) { found = found || hides_one(spot); });
    return found;
  }
  for (int index = 0; index < game.rules.total_piles() && !found; ++index) {
    const auto pile = static_cast<Pile>(index);
    const bool is_open = pile == Pile::discard || pile == Pile::lost;
    found = !is_open && game.rules.plan[pile].scope == Scope::actor && hides_one({pile, slot});
  }
  return found;
}

/// The next to be asked, in seat order and round the table, or `nobody`. It passes over the others.
Slot next_to_ask(const Game& game, ReactionFrame& frame, const AnsweredEvent& answered) {
  const std::span<const Slot> seats = game.seats();
  const std::size_t start = std::find(seats.begin(), seats.end(), frame.after) - seats.begin();
  for (std::size_t step = 1; step <= seats.size(); ++step) {
    const Slot slot = seats[(std::min(start, seats.size() - 1) + step) % seats.size()];
    if (holds(frame.unasked & game.living, slot) && might_react(game, slot, answered)) return slot;
    frame.unasked &= ~only(slot);
  }
  return nobody;
}

ReactionFrame question_about(const Game& game, const Wound& hit) {
  return {game.living & ~game.units(),
          hit.dealer != nobody ? hit.dealer : game.first_of(game.turn)};
}

}  // namespace

AnsweredEvent answered_event_at(const Game& game, int depth) {
  const Frame& answered = game.frames()[depth - 1];
  if (const auto* play = std::get_if<PlayFrame>(&answered)) return answered_event(*play);
  return answered_event(std::get_if<HitFrame>(&answered)->hit);
}

[[gnu::noinline]] void await_reactions(Game& game, const PlayFrame& play) {
  game.push(ReactionFrame{game.living & ~game.units(), play.actor});
  const int first = game.depth;
  each_listener(game, channel(Trigger::playing), play.actor, [&](Listener listener) {
    if (has_room_to_nest(game)) game.push(RuleFrame{listener.rule, listener.copy, listener.self});
  });
  std::reverse(game.frames().begin() + first, game.frames().end());
}

bool may_be_answered(const Game& game, const Wound& hit) {
  if (!game.rules.plan.answers_hits || hit.amount <= 0) return false;
  ReactionFrame frame = question_about(game, hit);
  return next_to_ask(game, frame, answered_event(hit)) != nobody;
}

void await_reactions(Game& game, const Wound& hit) {
  game.push(HitFrame{hit});
  game.push(question_about(game, hit));
}

[[gnu::noinline]] void cancel_answered(Game& game) {
  const int depth = innermost_question(game);
  if (depth <= 0 || is_stopped(game, depth)) return;
  const Context event = answered_event_at(game, depth).event;
  Frame& answered = game.frames()[depth - 1];
  if (auto* play = std::get_if<PlayFrame>(&answered)) play->step = PlayFrame::Step::cancelled;
  if (auto* hit = std::get_if<HitFrame>(&answered)) hit->hit.amount = 0;
  if (game.logs(Event::Type::cancel))
    game.note({.type = Event::Type::cancel,
               .actor = game.name(event.subject),
               .card = game.kind_of(event.card)});
}

[[gnu::noinline]] void change_hit(Game& game, std::int32_t amount) {
  const int depth = innermost_question(game);
  auto* const frame = depth > 0 ? std::get_if<HitFrame>(&game.frames()[depth - 1]) : nullptr;
  if (frame == nullptr) return;
  const std::int32_t before = std::exchange(frame->hit.amount, amount);
  if (before == amount || !game.logs(Event::Type::modify)) return;
  game.note({.type = Event::Type::modify,
             .actor = game.name(frame->hit.victim),
             .other = game.name(frame->hit.dealer),
             .id = static_cast<std::uint32_t>(Trigger::taking),
             .amount = before,
             .now = amount});
}

[[gnu::noinline]] Flow resume(Game& game, HitFrame& frame) {
  Wound wound = frame.hit;
  game.pop();
  if (!game.alive(wound.victim)) return Flow::on;
  game.credit(game.paused_run().origin);
  wound.amount = absorb(game, wound);
  if (can_negate(game, wound)) {
    game.push(NegationFrame{wound});
  } else {
    land(game, wound);
  }
  return Flow::on;
}

[[gnu::noinline]] Flow resume(Game& game, RuleFrame& frame) {
  const Listener listener{frame.rule, frame.self, frame.copy};
  game.pop();
  const int depth = innermost_question(game);
  const RulePlan& rule = game.rules.plan.rules[listener.rule];
  const Context context = listener.hears(answered_event_at(game, depth).event);
  if (!is_stopped(game, depth) && first_test_holds(game, rule.condition, listener.self) &&
      admit_rule(game, listener.rule, context)) {
    run_effect(game, rule.effect, context, {Origin::Kind::rule, listener.rule});
  }
  return Flow::on;
}

[[gnu::noinline]] Flow resume(Game& game, ReactionFrame& frame) {
  const int depth = game.depth - 1;
  game.credit({});
  if (!is_stopped(game, depth)) {
    frame.asked = next_to_ask(game, frame, answered_event_at(game, depth));
    if (frame.asked != nobody) return Flow::ask;
  }
  game.pop();
  return Flow::on;
}

Objection reaction_objection(const Game& game, Action action) {
  const std::span<const Card> hand = game.cards(action.actor, Pile::hand);
  const int index = find_named_copy(game, hand, action);
  if (index < 0) return {Objection::Reason::not_held};
  return objection_to_card(game, action.actor, hand[index],
                           answered_event_at(game, game.depth - 1));
}

void offer_reactions(const Game& game, Slot slot, Menu& menu) {
  const std::span<const Card> hand = game.cards(slot, Pile::hand);
  each_kind(game, hand, [&](CardId kind) {
    Action action{.kind = Action::Kind::react, .actor = slot, .id = kind};
    for (; find_named_copy(game, hand, action) >= 0; ++action.copy) {
      if (!reaction_objection(game, action)) menu.add(action);
    }
  });
  menu.add({Action::Kind::pass, slot});
}

[[gnu::noinline]] void answer(Game& game, ReactionFrame& frame, Action action) {
  frame.unasked &= ~only(action.actor);
  if (action.kind == Action::Kind::pass) return;
  bring_forward(game, action);
  stage_play(game, plan_of(game.rules.plan, action), action.actor,
             answered_event_at(game, game.depth - 1).event.target);
}

}  // namespace attrition::engine

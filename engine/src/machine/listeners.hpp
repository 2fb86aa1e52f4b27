#pragma once

#include "machine/evaluator.hpp"
#include "state/inlining.hpp"

// Which rules hear an event, and for whom, in the order in which they run.

namespace attrition::engine {

/// A rule that hears an event, and for whom.
struct Listener {
  RuleId rule;
  Slot self;
  Card copy;  ///< The card that brings the rule, if one does.

  /// The event as this rule sees it.
  [[nodiscard]] Context hears(Context event) const {
    event.self = event.source = self;
    event.this_copy = copy;
    if (event.subject == nobody) event.subject = self;
    return event;
  }
};

/// An actor's active cards and then its equipped ones: those whose rules apply.
inline std::span<const Card> cards_in_play(const Game& game, Slot slot) {
  static_assert(static_cast<int>(Pile::active) + 1 == static_cast<int>(Pile::equipped));
  return game.row(slot).from_to(Pile::active, Pile::equipped);
}

/// Whether the rule applies to `self`, and hears `subject`'s events.
inline bool listens_to(const Game& game, const RulePlan& rule, Slot self, Slot subject) {
  if (!game.in_set(rule.who, self)) return false;
  if (subject == nobody) return true;
  if (!rule.of) return self == subject;
  Evaluator read(game, Context::of(self));
  read.also_present = only(subject);
  return holds(read(*rule.of), subject);
}

/// A callback for listeners that is not a template, and does not own what it calls.
class ListenerVisitor {
 public:
  template <class Visit>
  explicit ListenerVisitor(Visit* visit)
      : visit_(visit),
        call_([](void* to, Listener listener) { (*static_cast<Visit*>(to))(listener); }) {}
  void operator()(Listener listener) const { call_(visit_, listener); }

 private:
  void* visit_;
  void (*call_)(void*, Listener);
};

/// The actors' rules with their keywords', then the cards', and last the waiting `at` blocks.
void each_owned_listener(const Game& game, Channel heard, Slot subject, ListenerVisitor visit);

/// A rule about the whole game, or about others' events, runs for each actor that it applies to.
template <class Visit>
void each_listening_actor(const Game& game, RuleId id, Slot subject, Visit visit) {
  const RulePlan& rule = game.rules.plan.rules[id];
  if (subject == nobody && !rule.has_who) return visit(Listener{id, nobody, Card::none});
  for (const Slot self :
       game.each_of(game.among(game.living | game.falling | only(subject), rule.who))) {
    if (listens_to(game, rule, self, subject)) visit(Listener{id, self, Card::none});
  }
}

/// Calls `visit(Listener)` for each rule that hears an event of `subject`, or of the game if that
/// is `nobody`: the mechanics' and the ruleset's first.
template <class Visit>
ATTRITION_FLATTEN [[gnu::noinline]] void each_listener(const Game& game, Channel heard,
                                                       Slot subject, Visit visit) {
  const Plan& plan = game.rules.plan;
  const Handlers& handlers = plan.handlers[heard];
  for (const RuleId id : handlers.common) {
    const RulePlan& rule = plan.rules[id];
    if (subject == nobody || rule.of) {
      each_listening_actor(game, id, subject, visit);
    } else if (game.in_set(rule.who, subject)) {
      visit(Listener{id, subject, Card::none});
    }
  }
  if (handlers.actors || handlers.cards || handlers.delays)
    each_owned_listener(game, heard, subject, ListenerVisitor(&visit));
}

template <class Visit>
ATTRITION_FLATTEN [[gnu::noinline]] void each_card_listener(const Game& game, Trigger on,
                                                            Slot subject, Visit visit) {
  for (const Card card : cards_in_play(game, subject)) {
    for (const RuleId id : game.kind(card).rules) {
      const RulePlan& rule = game.rules.plan.rules[id];
      if (rule.channel == channel(on) && game.in_set(rule.who, subject))
        visit(Listener{id, subject, card});
    }
  }
}

/// The same for an actor's event. Usually its role already lists the rules.
template <class Visit>
void each_listener(const Game& game, Trigger on, Slot subject, Visit visit) {
  const Role& role = game.role(subject);
  if ((role.heard_by_others & only_trigger(on)) != 0) [[unlikely]]
    return each_listener(game, channel(on), subject, visit);
  for (const RuleId id : role.rules_on(on)) visit(Listener{id, subject, Card::none});
  if ((role.heard_by_cards & only_trigger(on)) != 0 && !cards_in_play(game, subject).empty())
    each_card_listener(game, on, subject, visit);
}

}  // namespace attrition::engine

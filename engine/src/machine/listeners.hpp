#pragma once

#include "machine/evaluator.hpp"
#include "state/game.hpp"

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

/// Whether the rule applies to `self`, and takes an interest in `subject`'s events.
inline bool attends(const Game& game, const Rule& rule, Slot self, Slot subject) {
  if (rule.who && !game.in_cast(*rule.who, self)) return false;
  if (subject == nobody) return true;
  if (!rule.of) return self == subject;
  Evaluator read(game, Context::of(self));
  read.also_present = only(subject);
  return holds(read(*rule.of), subject);
}

/// The actors' rules and then the cards', by seat.
template <class Visit>
[[gnu::noinline]] void each_owned_listener(const Game& game, Channel heard, Slot subject,
                                           Visit visit) {
  const Ruleset& rules = game.rules;
  const Audience& audience = rules.plan.audiences[heard];
  const Slots present = game.living | only(subject);
  const auto offer = [&](const std::vector<RuleId>& owned, Slot self, Card copy) {
    for (const RuleId id : owned) {
      const Channel own = rules.plan.rules[id].channel;
      const bool tuned =
          own == heard || (own == channel(Trigger::beat) && heard == channel(Trigger::round_end));
      if (tuned && attends(game, rules.rules[id], self, subject)) visit(Listener{id, self, copy});
    }
  };
  const Slots owners = subject == nobody || audience.bystanders ? present : only(subject);
  for (const Slot self : game.each_of(audience.actors ? owners : 0)) {
    offer(game.kind(self).rules, self, Card::none);
  }
  for (const Slot self : game.each_of(audience.cards ? owners : 0)) {
    for (const Pile pile : {Pile::active, Pile::equipped}) {
      for (const Card card : game.cards(self, pile)) offer(game.kind(card).rules, self, card);
    }
  }
}

/// A rule about the whole game, or about others' events, runs for each actor that it applies to.
template <class Visit>
[[gnu::noinline]] void each_onlooker(const Game& game, RuleId id, Slot subject, Visit visit) {
  const Rule& rule = game.rules.rules[id];
  if (subject == nobody && !rule.who) return visit(Listener{id, nobody, Card::none});
  for (const Slot self : game.each_of(game.living | only(subject))) {
    if (attends(game, rule, self, subject)) visit(Listener{id, self, Card::none});
  }
}

/// Calls `visit(Listener)` for each rule that hears an event of `subject`, or of the game if that
/// is `nobody`: the mechanics' and the ruleset's first.
template <class Visit>
void each_listener(const Game& game, Channel heard, Slot subject, Visit visit) {
  const Plan& plan = game.rules.plan;
  const Audience& audience = plan.audiences[heard];
  for (const RuleId id : audience.common) {
    const RulePlan& rule = plan.rules[id];
    if (subject == nobody || rule.hears_others) {
      each_onlooker(game, id, subject, visit);
    } else if (game.in_cast(rule.who, subject)) {
      visit(Listener{id, subject, Card::none});
    }
  }
  if (audience.actors || audience.cards) each_owned_listener(game, heard, subject, visit);
}

}  // namespace attrition::engine

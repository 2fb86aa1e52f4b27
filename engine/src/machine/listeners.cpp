#include "machine/listeners.hpp"

#include <array>

namespace attrition::engine {

namespace {

/// Goes through the rules of actors and cards for one event.
class OwnedListeners {
 public:
  OwnedListeners(const Game& game, Channel heard, Slot subject, ListenerVisitor visit)
      : game_(game),
        plan_(game.rules.plan),
        handlers_(plan_.handlers[heard]),
        heard_(heard),
        subject_(subject),
        visit_(visit) {}

  /// Calls `visit(Slot, Card)` for each actor, with Card::none, and then for each card in play.
  template <class Visit>
  void each_owner(Visit visit) const {
    const bool all_hear = subject_ == nobody || handlers_.hears_others;
    const Slots owners = only(subject_) | (all_hear ? game_.living | game_.falling : 0);
    for (const Slot self : game_.each_of(handlers_.actors ? owners : 0)) visit(self, Card::none);
    for (const Slot self : game_.each_of(handlers_.cards ? owners : 0)) {
      for (const Card card : cards_in_play(game_, self)) visit(self, card);
    }
  }

  void offer_rules_of(Slot self, Card card) const {
    if (card != Card::none) {
      for (const RuleId id : game_.kind(card).rules) {
        const int mode = plan_.rules[id].mode;
        if (mode == 0 || mode == game_.copy_of(card)->mode) offer({id, self, card});
      }
      return;
    }
    if (!plan_.capacity.extras || !game_.extras(self).is_silenced) {
      for (const RuleId id : game_.kind(self).rules) offer({id, self, card});
    }
    for (const RuleId id : handlers_.of_keywords) {
      if (game_.numbers(self)[plan_.cells.keyword(game_.rules.rules[id].owner.id)] > 0)
        offer({id, self, card});
    }
  }

  [[gnu::noinline]] void offer_in_order_of_play() const {
    struct Owner {
      std::uint32_t entered;
      Slot self;
      Card card;
    };
    // Any more than this would overfill the queue anyway.
    std::array<Owner, limits::actors_in_play + limits::rules_waiting> owners;
    auto* end = owners.data();
    each_owner([&](Slot self, Card card) {
      const bool is_actor = card == Card::none;
      if (end == owners.data() + owners.size() || (!is_actor && game_.kind(card).rules.empty()))
        return;
      const Owner owner{
          is_actor ? game_.extras(self).entered
                   : static_cast<std::uint32_t>(game_.copy_numbers(card)[plan_.copies.entered]),
          self, card};
      auto* place = end++;
      for (; place != owners.data() && place[-1].entered > owner.entered; --place)
        *place = place[-1];
      *place = owner;
    });
    for (const Owner& owner : std::span(owners.data(), end)) offer_rules_of(owner.self, owner.card);
  }

  [[gnu::noinline]] void offer_delays() const {
    for (int index = 0; index < game_.delay_count(); ++index) {
      const Delayed& waiting = game_.delayed(index);
      const Slot self = waiting.context.self;
      const bool is_for_it =
          subject_ == nobody ? self == nobody || game_.alive(self) : self == subject_;
      if (is_for_it && waiting.is_listening && is_on_this_event(plan_.rules[waiting.rule]))
        visit_({waiting.rule, self, Card::none});
    }
  }

 private:
  [[nodiscard]] bool is_on_this_event(const RulePlan& rule) const {
    return rule.channel == heard_ ||
           (rule.channel == channel(Trigger::beat) && heard_ == channel(Trigger::round_end));
  }

  void offer(Listener listener) const {
    const RulePlan& rule = plan_.rules[listener.rule];
    if (is_on_this_event(rule) && listens_to(game_, rule, listener.self, subject_))
      visit_(listener);
  }

  const Game& game_;
  const Plan& plan_;
  const Handlers& handlers_;
  Channel heard_;
  Slot subject_;
  ListenerVisitor visit_;
};

}  // namespace

ATTRITION_FLATTEN [[gnu::noinline]] void each_owned_listener(const Game& game, Channel heard,
                                                             Slot subject, ListenerVisitor visit) {
  const OwnedListeners listeners(game, heard, subject, visit);
  if (game.rules.timing.in_order_of_play) [[unlikely]] {
    listeners.offer_in_order_of_play();
  } else {
    listeners.each_owner([&](Slot self, Card card) { listeners.offer_rules_of(self, card); });
  }
  if (game.rules.plan.handlers[heard].delays) listeners.offer_delays();
}

}  // namespace attrition::engine

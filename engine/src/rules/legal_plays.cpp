#include "rules/legal_plays.hpp"

#include "machine/evaluator.hpp"
#include "machine/triggers.hpp"
#include "rules/plays.hpp"
#include "rules/values.hpp"
#include "state/card_kinds.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

[[gnu::always_inline]] inline Objection limit_objection(const Game& game, Slot slot) {
  const std::int32_t most = read(game, game.kind(slot).turn.max_plays, slot);
  if (game.actor(slot)[Value::plays] >= most)
    return {.reason = Objection::Reason::max_plays, .need = most};
  return {};
}

Objection uses_objection(const Ability& ability, int uses) {
  if (uses < ability.per_turn) return {};
  return {.reason = Objection::Reason::used_up, .need = ability.per_turn};
}

Objection karta_objection(const Game& game, Action action) {
  const bool is_karta = game.rules.cards[action.id].karta.has_value();
  if (action.kind == Action::Kind::play)
    return {is_karta ? Objection::Reason::is_karta : Objection::Reason::none};
  if (!is_karta) return {Objection::Reason::not_karta};
  if (!game.actor(action.actor).has_karta) return {Objection::Reason::karta_off};
  const std::int32_t slots = game.kind(action.actor).karta.slots;
  if (action.kind == Action::Kind::equip && game.count(action.actor, Pile::equipped) >= slots) {
    return {.reason = Objection::Reason::no_slot, .need = slots};
  }
  return {};
}

Objection cost_objection(const Game& game, const Play& play, const Evaluator& read) {
  const Slot slot = read.at.self;
  const auto shortfall = [&](Value value, std::int64_t need) -> Objection {
    const std::int32_t have = value_of(game, slot, value);
    if (need <= 0 || have >= need) return {};
    return {.reason = Objection::Reason::cannot_pay,
            .value = value,
            .need = static_cast<std::int32_t>(need),
            .have = have};
  };
  const std::int32_t price = price_of(game, play, read.at);
  if (const Objection found = shortfall(Value::mana, price)) return found;
  for (const Payment& payment : play.pay) {
    const std::int64_t need = read(payment.amount) + (payment.value == Value::mana ? price : 0);
    if (const Objection found = shortfall(payment.value, need)) return found;
  }
  return {};
}

/// Everything about the play itself that holds or fails whatever its target.
Objection terms_objection(const Game& game, Action::Kind kind, const Play& play,
                          const Evaluator& read) {
  if (kind != Action::Kind::sacrifice) {
    if (const Objection found = cost_objection(game, play, read)) return found;
    if (!play.condition_aims && read(play.condition) == 0) return {Objection::Reason::condition};
  }
  if (kind != Action::Kind::use && read(game.kind(read.at.self).turn.play_if) == 0)
    return {Objection::Reason::play_if};
  return {};
}

Aim aim_of(Action::Kind kind, const Play& play) {
  return kind == Action::Kind::equip ? Aim::none : play.aim;
}

Slots in_aim(const Game& game, Slot slot, Aim aim) {
  const Slots party = game.side(game.actor(slot).side).members;
  return game.living & (aim == Aim::enemy ? ~party : aim == Aim::ally ? party : ~Slots{0});
}

Objection target_objection(const Game& game, const Play& play, Evaluator read, Slot target) {
  read.at.target = target;
  if (play.condition_aims && read(play.condition) == 0) return {Objection::Reason::condition};
  if (read(game.kind(read.at.self).turn.target_if) == 0) return {Objection::Reason::target_if};
  return {};
}

/// Finds an actor's legal plays, and gives each to `visit`.
template <class Visit>
class PlayFinder {
 public:
  PlayFinder(const Game& game, Slot slot, Visit visit)
      : game_(game), slot_(slot), actor_(game.actor(slot)), kind_(game.kind(slot)), visit_(visit) {}

  void find_cards() {
    if (limit_objection(game_, slot_)) return;
    each_kind(game_, game_.cards(slot_, play_pile(game_, slot_)), [&](CardId id) {
      const auto& terms = game_.rules.plan.card_terms[id];
      if (terms && unrestricted_)
        return offer({.kind = Action::Kind::play, .actor = slot_, .id = id}, *terms);
      offer_card(id);
    });
    if (actor_.has_karta) offer_sacrifices();
  }

  void find_abilities() {
    const std::uint16_t* uses = game_.ability_uses(slot_).data();
    for (const AbilityId id : kind_.abilities) {
      const Ability& ability = game_.rules.abilities[id];
      if (uses_objection(ability, *uses++) || !game_.in_cast(ability.who, slot_)) continue;
      const Action action{.kind = Action::Kind::use, .actor = slot_, .id = id};
      if (const auto& terms = game_.rules.plan.ability_terms[id]; terms && unrestricted_) {
        offer(action, *terms);
      } else {
        offer(action, ability.play);
      }
    }
  }

 private:
  [[gnu::noinline]] void offer_card(CardId id) {
    const CardKind& card = game_.rules.cards[id];
    if (card.karta) return offer_karta(Action::Kind::equip, id);
    Action action{.kind = Action::Kind::play, .actor = slot_, .id = id};
    for (const Play& play : card.plays) {
      offer(action, play);
      ++action.mode;
    }
  }

  [[gnu::noinline]] void offer_sacrifices() {
    each_kind(game_, game_.cards(slot_, Pile::equipped),
              [&](CardId id) { offer_karta(Action::Kind::sacrifice, id); });
  }

  void offer_karta(Action::Kind kind, CardId id) {
    const Action action{.kind = kind, .actor = slot_, .id = id};
    if (!karta_objection(game_, action)) offer(action, play_of(game_.rules, action));
  }

  [[gnu::always_inline]] void offer(Action action, const FixedTerms& terms) {
    if (actor_.has_mana && terms.price > actor_[Value::mana]) return;
    for (const Guard& guard : std::span(terms.guards).first(terms.count)) {
      if (!game_.passes(guard, slot_)) return;
    }
    aim(action, terms.aim, [](Slot /*target*/) { return true; });
  }

  [[gnu::noinline]] void offer(Action action, const Play& play) {
    const Evaluator read(game_, context_of(game_, action));
    if (terms_objection(game_, action.kind, play, read)) return;
    aim(action, aim_of(action.kind, play),
        [&](Slot target) { return !target_objection(game_, play, read, target); });
  }

  template <class Allows>
  void aim(Action action, Aim aim, Allows allows) {
    if (aim == Aim::none) return visit_(action);
    for (const Slot target : game_.each_of(in_aim(game_, slot_, aim))) {
      action.target = target;
      if (allows(target)) visit_(action);
    }
  }

  const Game& game_;
  Slot slot_;
  const Actor& actor_;
  const ActorKind& kind_;
  Visit visit_;
  bool unrestricted_ =
      kind_.turn.play_if.is(1) && kind_.turn.target_if.is(1) && !is_heard(game_, Trigger::paying);
};

/// Takes note of whether anything was found.
struct Spotter {
  void operator()(Action /*action*/) const { found = true; }
  bool& found;
};

/// Whether the actor has the card or the ability, and may still play or use one.
Objection availability_objection(const Game& game, Action action) {
  const Slot slot = action.actor;
  if (action.kind == Action::Kind::use) {
    const int index = ability_index(game, slot, action.id);
    if (index < 0) return {Objection::Reason::no_such_ability};
    return uses_objection(game.rules.abilities[action.id], game.ability_uses(slot)[index]);
  }
  const bool from_equipped = action.kind == Action::Kind::sacrifice;
  if (find_kind(game, game.cards(slot, from_equipped ? Pile::equipped : play_pile(game, slot)),
                action.id) < 0) {
    return {from_equipped ? Objection::Reason::not_equipped : Objection::Reason::not_held};
  }
  if (action.kind != Action::Kind::play && action.mode != 0) return {Objection::Reason::is_karta};
  if (const Objection found = karta_objection(game, action)) return found;
  return limit_objection(game, slot);
}

}  // namespace

Objection play_objection(const Game& game, Action action) {
  if (const Objection found = availability_objection(game, action)) return found;
  const Play& play = play_of(game.rules, action);
  const Evaluator read(game, context_of(game, action));
  if (const Objection found = terms_objection(game, action.kind, play, read)) return found;

  const Aim aim = aim_of(action.kind, play);
  if (aim == Aim::none)
    return {action.target == nobody ? Objection::Reason::none : Objection::Reason::takes_no_target};
  if (action.target == nobody) return {Objection::Reason::needs_target};
  if (!game.alive(action.target)) return {Objection::Reason::target_out};
  if (!holds(in_aim(game, action.actor, aim), action.target))
    return {Objection::Reason::wrong_target};
  return target_objection(game, play, read, action.target);
}

bool list_plays(const Game& game, Slot slot, std::vector<Action>& actions) {
  const std::size_t before = actions.size();
  PlayFinder finder(game, slot, [&](Action action) { actions.push_back(action); });
  finder.find_cards();
  const bool any_card = actions.size() > before;
  finder.find_abilities();
  return any_card;
}

bool can_play(const Game& game, Slot slot) {
  bool found = false;
  PlayFinder(game, slot, Spotter{found}).find_cards();
  return found;
}

bool can_use_ability(const Game& game, Slot slot) {
  bool found = false;
  PlayFinder(game, slot, Spotter{found}).find_abilities();
  return found;
}

}  // namespace attrition::engine

#include "game/legal_plays.hpp"

#include "game/card_kinds.hpp"
#include "game/piles.hpp"
#include "game/plays.hpp"
#include "game/reader.hpp"
#include "game/values.hpp"

namespace attrition::engine {
namespace {

Objection limit_objection(const Game& game, Slot slot) {
  const std::int32_t most = read(game, game.kind(slot).turn.max_plays, slot);
  if (game.actor(slot)[Value::plays] >= most)
    return {.reason = Objection::Reason::max_plays, .need = most};
  return {};
}

Objection uses_objection(const Game& game, Slot slot, int index) {
  const std::int32_t most = game.rules.abilities[game.kind(slot).abilities[index]].per_turn;
  if (game.ability_uses(slot)[index] >= most)
    return {.reason = Objection::Reason::used_up, .need = most};
  return {};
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

Objection cost_objection(const Game& game, const Play& play, const Reader& read) {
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
                          const Reader& read) {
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

Objection target_objection(const Game& game, const Play& play, Reader read, Slot target) {
  read.at.target = target;
  if (play.condition_aims && read(play.condition) == 0) return {Objection::Reason::condition};
  if (read(game.kind(read.at.self).turn.target_if) == 0) return {Objection::Reason::target_if};
  return {};
}

/// Visits the action once for each legal target, if the rest of it is legal.
template <class Visit>
void each_aiming(const Game& game, Action action, Visit visit) {
  const Play& play = play_of(game.rules, action);
  const Reader read(game, context_of(game, action));
  if (terms_objection(game, action.kind, play, read)) return;
  const Aim aim = aim_of(action.kind, play);
  if (aim == Aim::none) return visit(action);
  for (const Slot target : game.each_of(in_aim(game, action.actor, aim))) {
    action.target = target;
    if (!target_objection(game, play, read, target)) visit(action);
  }
}

template <class Visit>
void each_card_play(const Game& game, Slot slot, Visit visit) {
  if (limit_objection(game, slot)) return;
  const auto offer = [&](Action action) {
    if (!karta_objection(game, action)) each_aiming(game, action, visit);
  };
  each_kind(game, game.cards(slot, play_pile(game, slot)), [&](CardId id) {
    const CardKind& card = game.rules.cards[id];
    if (card.karta) return offer({.kind = Action::Kind::equip, .actor = slot, .id = id});
    for (std::size_t mode = 0; mode < card.plays.size(); ++mode) {
      offer({.kind = Action::Kind::play,
             .actor = slot,
             .mode = static_cast<std::uint8_t>(mode),
             .id = id});
    }
  });
  if (!game.actor(slot).has_karta) return;
  each_kind(game, game.cards(slot, Pile::equipped),
            [&](CardId id) { offer({.kind = Action::Kind::sacrifice, .actor = slot, .id = id}); });
}

template <class Visit>
void each_ability_use(const Game& game, Slot slot, Visit visit) {
  const std::vector<AbilityId>& abilities = game.kind(slot).abilities;
  for (std::size_t index = 0; index < abilities.size(); ++index) {
    const AbilityId id = abilities[index];
    if (!game.in_cast(game.rules.abilities[id].who, slot)) continue;
    if (uses_objection(game, slot, static_cast<int>(index))) continue;
    each_aiming(game, {.kind = Action::Kind::use, .actor = slot, .id = id}, visit);
  }
}

/// Whether the actor has the card or the ability, and may still play or use one.
Objection availability_objection(const Game& game, Action action) {
  const Slot slot = action.actor;
  if (action.kind == Action::Kind::use) {
    const int index = ability_index(game, slot, action.id);
    return index < 0 ? Objection{Objection::Reason::no_such_ability}
                     : uses_objection(game, slot, index);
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
  const Reader read(game, context_of(game, action));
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

void list_plays(const Game& game, Slot slot, std::vector<Action>& actions) {
  const auto list = [&](Action action) { actions.push_back(action); };
  each_card_play(game, slot, list);
  each_ability_use(game, slot, list);
}

bool can_play(const Game& game, Slot slot) {
  bool any = false;
  each_card_play(game, slot, [&](Action /*action*/) { any = true; });
  return any;
}

bool can_use_ability(const Game& game, Slot slot) {
  bool any = false;
  each_ability_use(game, slot, [&](Action /*action*/) { any = true; });
  return any;
}

}  // namespace attrition::engine

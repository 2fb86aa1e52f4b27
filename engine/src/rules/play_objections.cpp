#include "rules/legal_plays.hpp"

#include "machine/evaluator.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/phases.hpp"
#include "rules/mechanics/units.hpp"
#include "rules/menu.hpp"
#include "rules/plays.hpp"
#include "rules/values.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

Objection limit_objection(const Game& game, Slot slot) {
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

Aim aim_of(Action::Kind kind, const Play& play) {
  return kind == Action::Kind::equip ? Aim::none : play.aim;
}

Objection target_objection(const Game& game, const Play& play, Evaluator read, Slot target) {
  read.at.target = target;
  if (play.condition_aims && read(play.condition) == 0) return {Objection::Reason::condition};
  if (read(game.kind(read.at.self).turn.target_if) == 0) return {Objection::Reason::target_if};
  return {};
}

/// Whether the actor has the card or the ability, and may still play or use one.
Objection availability_objection(const Game& game, Action action) {
  const Slot slot = action.actor;
  if (action.kind == Action::Kind::use) {
    const int index = ability_index(game, slot, action.id);
    if (index < 0) return {Objection::Reason::no_such_ability};
    return uses_objection(game.rules.abilities[action.id], game.ability_uses(slot)[index]);
  }
  const bool from_equipped = action.kind == Action::Kind::sacrifice;
  if (find_named_copy(game, game.cards(slot, pile_of(game, action)), action) < 0) {
    return {from_equipped ? Objection::Reason::not_equipped : Objection::Reason::not_held};
  }
  if (action.kind != Action::Kind::play && action.mode != 0) return {Objection::Reason::is_karta};
  if (const Objection found = karta_objection(game, action)) return found;
  if (play_of(game.rules, action).is_only_a_reaction()) return {Objection::Reason::only_a_reaction};
  return limit_objection(game, slot);
}

}  // namespace

Objection terms_objection(const Game& game, Action action, const Evaluator& read) {
  const Play& play = play_of(game.rules, action);
  const Action::Kind kind = action.kind;
  if (const std::optional<PhaseId> phase = current_phase(game);
      play.phases != 0 && (!phase || (play.phases >> *phase & 1) == 0)) {
    return {Objection::Reason::wrong_phase};
  }
  if (kind != Action::Kind::use && game.rules.cards[action.id].is_unit() &&
      !has_place_for_unit(game, action.actor)) {
    return {.reason = Objection::Reason::no_place, .need = read(game.rules.max_units)};
  }
  if (kind != Action::Kind::sacrifice) {
    if (const Objection found = cost_objection(game, plan_of(game.rules.plan, action), read))
      return found;
    if (!play.condition_aims && read(play.condition) == 0) return {Objection::Reason::condition};
  }
  if (kind != Action::Kind::use && read(game.kind(read.at.self).turn.play_if) == 0)
    return {Objection::Reason::play_if};
  return {};
}

Slots targets_of(const Game& game, const Play& play, const Context& context) {
  if (play.aim == Aim::none) return 0;
  Slots targets = in_aim(game, context.self, play.aim, game.living);
  for (const Slot target : game.each_of(targets)) {
    if (target_objection(game, play, Evaluator(game, context), target)) targets &= ~only(target);
  }
  return targets;
}

Objection play_objection(const Game& game, Action action) {
  if (const Objection found = availability_objection(game, action)) return found;
  const Play& play = play_of(game.rules, action);
  const Evaluator read(game, context_of(game, action));
  if (const Objection found = terms_objection(game, action, read)) return found;

  const Aim aim = aim_of(action.kind, play);
  if (aim == Aim::none)
    return {action.target == nobody ? Objection::Reason::none : Objection::Reason::takes_no_target};
  if (action.target == nobody) return {Objection::Reason::needs_target};
  if (!game.alive(action.target)) return {Objection::Reason::target_out};
  if (!holds(in_aim(game, action.actor, aim, game.living), action.target))
    return {Objection::Reason::wrong_target};
  return target_objection(game, play, read, action.target);
}

}  // namespace attrition::engine

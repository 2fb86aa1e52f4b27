#include "rules/hits.hpp"

#include <algorithm>

#include "machine/modifiers.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/karta.hpp"
#include "rules/values.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

Context event_of(const Wound& wound, std::int32_t amount, Slot subject, Slot other) {
  return {.target = other,
          .subject = subject,
          .kind = wound.kind,
          .as_kind = wound.as_kind,
          .amount = amount};
}

bool meets_armor(const Game& game, const Wound& hit) {
  return hit.kind == Word::damage ||
         (hit.kind == Word::fatigue && !game.kind(hit.victim).fatigue.pierce);
}

}  // namespace

ATTRITION_FLATTEN std::int32_t modify(Game& game, const Wound& hit) {
  std::int32_t amount = hit.amount;
  if (hit.dealer != nobody && may_run_rules(game, Trigger::dealing, hit.dealer) && amount > 0 &&
      hit.kind != Word::redraw) {
    amount = run_modifiers(game, Trigger::dealing, event_of(hit, amount, hit.dealer, hit.victim));
  }
  if (may_run_rules(game, Trigger::taking, hit.victim) && amount > 0)
    amount = run_modifiers(game, Trigger::taking, event_of(hit, amount, hit.victim, hit.dealer));
  return amount;
}

ATTRITION_FLATTEN std::int32_t absorb(Game& game, const Wound& hit) {
  std::int32_t amount = std::max(hit.amount, 0);

  Actor& victim = game.actor(hit.victim);
  const std::int32_t absorbed = meets_armor(game, hit) ? std::min(amount, victim[Value::armor]) : 0;
  victim[Value::armor] -= absorbed;
  amount -= absorbed;
  if (game.logs(Event::Type::absorb) && absorbed > 0) {
    game.note({.type = Event::Type::absorb,
               .actor = game.name(hit.victim),
               .other = game.name(hit.dealer),
               .amount = absorbed,
               .now = victim[Value::armor]});
  }
  if (victim.has_karta && hit.kind == Word::damage) [[unlikely]]
    return wear_down_shields(game, {.amount = amount, .victim = hit.victim, .dealer = hit.dealer});
  return amount;
}

ATTRITION_FLATTEN void land(Game& game, const Wound& wound) {
  Actor& victim = game.actor(wound.victim);
  const std::int32_t before = victim[Value::hp];
  const std::int32_t now = std::max(before - wound.amount, -limits::stored);
  const bool has_own_cause = wound.kind == Word::fatigue || wound.kind == Word::bleed;
  store_hp(game, victim, now, has_own_cause ? wound.kind : Word::damage);

  // `wound.amount > 0` is a branch that is hard to predict, so it is tested last each time.
  if (game.logs(Event::Type::damage) && wound.amount > 0) {
    game.note({.type = Event::Type::damage,
               .actor = game.name(wound.victim),
               .other = game.name(wound.dealer),
               .word = wound.kind,
               .id = static_cast<std::uint32_t>(wound.as_kind),
               .amount = before - now,
               .now = now});
  }
  if (victim.has_karta && wound.kind == Word::damage && wound.amount > 0)
    start_bleeding(game, wound.victim);

  // The fallen fire nothing, or two actors who strike back would never stop.
  if (before <= 0) return;
  if (is_heard(game, Trigger::damaged, wound.victim) && wound.amount > 0) {
    queue_listeners(game, Trigger::damaged,
                    event_of(wound, before - now, wound.victim, wound.dealer));
  }
  cross_thresholds(game, wound.victim, Value::hp, before, now);
}

ATTRITION_FLATTEN [[gnu::noinline]] void suffer(Game& game, Wound hit) {
  hit.amount = reduce_hit(game, hit);
  land(game, hit);
}

ATTRITION_FLATTEN void heal(Game& game, Slot healed, Slot healer, std::int32_t amount,
                            Word as_kind) {
  if (amount <= 0) return;
  Context event{.target = healer, .subject = healed, .as_kind = as_kind, .amount = amount};
  if (may_run_rules(game, Trigger::healing, healed))
    amount = run_modifiers(game, Trigger::healing, event);

  Actor& actor = game.actor(healed);
  const std::int32_t before = actor[Value::hp];
  event.amount = std::min(amount, actor[Value::max_hp] - before);
  if (event.amount <= 0) return;
  actor[Value::hp] += event.amount;
  if (game.logs(Event::Type::heal)) {
    game.note({.type = Event::Type::heal,
               .actor = game.name(healed),
               .other = game.name(healer),
               .amount = event.amount,
               .now = actor[Value::hp]});
  }
  fire(game, Trigger::healed, event);
  cross_thresholds(game, healed, Value::hp, before, actor[Value::hp]);
}

}  // namespace attrition::engine

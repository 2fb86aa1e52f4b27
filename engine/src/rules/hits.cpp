#include "rules/hits.hpp"

#include <algorithm>

#include "machine/modifiers.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/karta.hpp"
#include "rules/values.hpp"

namespace attrition::engine {
namespace {

Context event_of(Wound wound, Slot subject, Slot other) {
  return {.target = other,
          .subject = subject,
          .kind = wound.kind,
          .as_kind = wound.as_kind,
          .amount = wound.amount};
}

bool meets_armor(const Game& game, Wound hit) {
  return hit.kind == Word::damage ||
         (hit.kind == Word::fatigue && !game.kind(hit.victim).fatigue.pierce);
}

}  // namespace

Wound meet(Game& game, Wound hit) {
  if (hit.amount > 0 && hit.dealer != nobody && hit.kind != Word::redraw) {
    hit.amount = modified(game, Trigger::dealing, event_of(hit, hit.dealer, hit.victim));
  }
  if (hit.amount > 0)
    hit.amount = modified(game, Trigger::taking, event_of(hit, hit.victim, hit.dealer));
  hit.amount = std::max(hit.amount, 0);

  Actor& victim = game.actor(hit.victim);
  const std::int32_t absorbed =
      meets_armor(game, hit) ? std::min(hit.amount, victim[Value::armor]) : 0;
  victim[Value::armor] -= absorbed;
  hit.amount -= absorbed;
  if (game.log != nullptr && absorbed > 0) {
    game.note({.type = Event::Type::absorb,
               .actor = game.name(hit.victim),
               .other = game.name(hit.dealer),
               .amount = absorbed,
               .now = victim[Value::armor]});
  }
  if (victim.has_karta && hit.kind == Word::damage) hit.amount = meet_shields(game, hit);
  return hit;
}

void land(Game& game, Wound wound) {
  if (wound.amount == 0) return;
  Actor& victim = game.actor(wound.victim);
  const std::int32_t before = victim[Value::hp];
  const std::int32_t now = std::max(before - wound.amount, -limits::stored);
  const bool has_own_cause = wound.kind == Word::fatigue || wound.kind == Word::bleed;
  store_hp(game, victim, now, has_own_cause ? wound.kind : Word::damage);
  wound.amount = before - now;
  if (game.log != nullptr) {
    game.note({.type = Event::Type::damage,
               .actor = game.name(wound.victim),
               .other = game.name(wound.dealer),
               .word = wound.kind,
               .id = static_cast<std::uint32_t>(wound.as_kind),
               .amount = wound.amount,
               .now = now});
  }
  if (victim.has_karta && wound.kind == Word::damage) start_bleeding(game, wound.victim);

  // The fallen fire nothing, or two actors who strike back would never stop.
  if (before <= 0) return;
  fire(game, Trigger::damaged, event_of(wound, wound.victim, wound.dealer));
  cross_thresholds(game, wound.victim, Value::hp, before, now);
}

void heal(Game& game, Slot healed, Slot healer, std::int32_t amount, Word as_kind) {
  if (amount <= 0) return;
  Context event{.target = healer, .subject = healed, .as_kind = as_kind, .amount = amount};
  amount = modified(game, Trigger::healing, event);

  Actor& actor = game.actor(healed);
  const std::int32_t before = actor[Value::hp];
  event.amount = std::min(amount, actor[Value::max_hp] - before);
  if (event.amount <= 0) return;
  actor[Value::hp] += event.amount;
  if (game.log != nullptr) {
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

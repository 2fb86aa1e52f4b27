#include "rules/mechanics/karta.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "rules/hits.hpp"
#include "rules/values.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

std::int32_t shield_of(const Game& game, Card card) {
  const auto& karta = game.kind(card).karta;
  return karta ? karta->shield : 0;
}

}  // namespace

std::int64_t karta_bonus(const Game& game, Slot slot, Value stat) {
  std::int64_t bonus = 0;
  for (const Card card : game.cards(slot, Pile::equipped)) {
    const auto& karta = game.kind(card).karta;
    if (karta) bonus += karta->stats[static_cast<int>(stat) - static_cast<int>(Value::strength)];
  }
  return bonus;
}

[[gnu::noinline]] std::int32_t wear_down_shields(Game& game, Wound hit) {
  const Slot bearer = hit.victim;
  for (int index = 0; hit.amount > 0 && index < game.count(bearer, Pile::equipped);) {
    const Card card = game.cards(bearer, Pile::equipped)[index];
    const std::int32_t shield = shield_of(game, card);
    if (shield <= 0) {
      ++index;
      continue;
    }
    std::int32_t& wear = game.copy_of(card)->wear;
    const std::int32_t stopped = std::min(hit.amount, shield - wear);
    wear += stopped;
    if (game.logs(Event::Type::shield)) {
      game.note({.type = Event::Type::shield,
                 .actor = game.name(bearer),
                 .other = game.name(hit.dealer),
                 .card = game.kind_of(card),
                 .amount = stopped,
                 .now = shield - wear});
    }
    if (wear == shield) move_card(game, {Pile::equipped, bearer}, index, {{Pile::discard, bearer}});
    hit.amount = game.kind(bearer).karta.spill ? hit.amount - stopped : 0;
  }
  return hit.amount;
}

[[gnu::noinline]] void start_bleeding(Game& game, Slot slot) {
  assign(game, slot, Value::bleeding, 1);
}

[[gnu::noinline]] void bleed(Game& game, Slot slot) {
  if (game.actor(slot)[Value::bleeding] <= 0) return;
  suffer(game, {.amount = roll(game, game.kind(slot).karta.bleed, slot),
                .kind = Word::bleed,
                .victim = slot});
}

}  // namespace attrition::engine

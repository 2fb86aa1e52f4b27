#include "rules/mechanics/rest.hpp"

#include <algorithm>
#include <array>

#include "machine/choice.hpp"
#include "machine/evaluator.hpp"
#include "machine/transfer.hpp"
#include "machine/triggers.hpp"
#include "rules/hits.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// The built-in piles lie together, from `lost` to `deck`. A declared pile, such as a monster's
/// modifier deck, does not count.
bool has_cards(const Game& game, Slot slot) {
  return !game.row(slot).from_to(Pile::lost, Pile::deck).empty();
}

Card random_discard(Game& game, Slot slot) {
  return Luck(game, slot, Purpose::pick_card).card(game.cards(slot, Pile::discard));
}

Card another_discard(Game& game, Slot slot, Card spared) {
  const std::span<const Card> discard = game.cards(slot, Pile::discard);
  std::array<Card, limits::cards_per_actor> others;
  const auto kept = discard.begin() + find_card(discard, spared);
  std::copy(kept + 1, discard.end(), std::copy(discard.begin(), kept, others.begin()));
  return Luck(game, slot, Purpose::pick_card).card(std::span(others).first(discard.size() - 1));
}

void lose_discard(Game& game, Slot slot, Card card) {
  transfer_card(game, {Pile::discard, slot}, find_card(game.cards(slot, Pile::discard), card),
                {{Pile::lost, slot}});
}

}  // namespace

std::int32_t cards_needed(const Game& game, Slot slot) {
  if (has_begun_playing(game, slot) || !has_cards(game, slot)) return 0;
  const Role& role = game.role(slot);
  return read(game, game.committing ? role.commit : role.min_plays, slot);
}

Objection rest_objection(const Game& game, Slot slot, bool is_long) {
  const RestSettings& rest = game.kind(slot).rest;
  if (!game.actor(slot).has_rest || !(is_long ? rest.long_rest : rest.short_rest))
    return {Objection::Reason::rest_off};
  if (has_begun_playing(game, slot)) return {Objection::Reason::already_played};
  const std::int32_t need = read(game, game.role(slot).min_discard, slot);
  const int have = game.count(slot, Pile::discard);
  if (have < need) return {.reason = Objection::Reason::few_discards, .need = need, .have = have};
  return {};
}

bool exhaust(Game& game, Slots slots) {
  bool any = false;
  for (const Slot slot : game.each_of(slots)) {
    if (must_rest(game, slot) && rest_objection(game, slot, false) &&
        rest_objection(game, slot, true)) {
      mark(game, slot, Word::exhaustion);
      any = true;
    }
  }
  return any;
}

[[gnu::noinline]] void begin_rest(Game& game, Slot slot, bool is_long) {
  const RestSettings& settings = game.kind(slot).rest;
  const int discards = game.count(slot, Pile::discard);
  const int losses = std::clamp(roll(game, settings.lose, slot), 0, discards);
  if (game.logs(Event::Type::rest)) {
    game.note({.type = Event::Type::rest,
               .actor = game.name(slot),
               .word = is_long ? Word::long_rest : Word::short_rest});
  }

  RestFrame& rest = game.push(RestFrame{.actor = slot, .is_long = is_long});
  if (is_long) {
    choose_to_lose(game, slot, Pile::discard, losses, ChoiceFrame::Reason::rest);
  } else if (settings.redraw && losses == 1 && discards > 1) {
    rest.at_stake = random_discard(game, slot);
    if (game.logs(Event::Type::stake)) {
      game.note({.type = Event::Type::stake,
                 .seen_by = only_side(game.actor(slot).side),
                 .actor = game.name(slot),
                 .card = game.kind_of(rest.at_stake)});
    }
  } else {
    for (int lost = 0; lost < losses; ++lost) lose_discard(game, slot, random_discard(game, slot));
  }
}

[[gnu::noinline]] void answer(Game& game, RestFrame& rest, Action action) {
  rest.redrew = action.kind == Action::Kind::redraw;
  if (rest.redrew && game.log != nullptr)
    game.note({.type = Event::Type::redraw, .actor = game.name(rest.actor)});
  lose_discard(game, rest.actor,
               rest.redrew ? another_discard(game, rest.actor, rest.at_stake) : rest.at_stake);
  rest.at_stake = Card::none;
}

/// Once the losses are settled, the other discards return.
[[gnu::noinline]] Flow resume(Game& game, RestFrame& rest) {
  if (rest.at_stake != Card::none) return Flow::ask;
  const Slot slot = rest.actor;
  const RestSettings& settings = game.kind(slot).rest;

  // Read before the rest counts, like `lose`.
  const std::int32_t damage = rest.redrew ? roll(game, settings.redraw_damage, slot) : 0;
  const std::int32_t healing = rest.is_long ? roll(game, settings.long_heal, slot) : 0;

  move_pile(game, slot, Pile::discard, Pile::hand);
  count_one(game.actor(slot)[Value::rests]);
  fire(game, Trigger::rest,
       {.subject = slot, .kind = rest.is_long ? Word::long_rest : Word::short_rest});
  suffer(game, {.amount = damage, .kind = Word::redraw, .victim = slot, .dealer = slot});
  heal(game, slot, slot, healing);
  if (rest.is_long) {
    game.acting &= ~only(slot);
    game.actor(slot).resting = game.committing;
  }
  game.pop();
  return Flow::on;
}

}  // namespace attrition::engine

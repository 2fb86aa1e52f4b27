#include "rules/mechanics/draw.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "machine/transfer.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/fatigue.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "state/inlining.hpp"
#include "state/luck.hpp"
#include "state/memory.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// Logs the top card of the deck on its way to another pile.
[[gnu::noinline]] void note_top_card(const Game& game, Event::Type type, Slot slot, Pile to) {
  game.note({.type = type,
             .seen_by = static_cast<Sides>(viewers(game, {Pile::deck, slot}, 0) |
                                           usual_viewers(game, {to, slot}, 0)),
             .actor = game.name(slot),
             .card = game.kind_of(game.cards(slot, Pile::deck).front())});
}

/// The discard becomes the deck, oldest on top unless it is shuffled.
void recycle_discard(Game& game, Slot slot, bool shuffled) {
  const int count = game.count(slot, Pile::discard);
  Row row = game.row_keeping_count(slot);
  row.move_all(Pile::discard, Pile::deck);
  if (shuffled) {
    Luck(game, slot, Purpose::shuffle).shuffle(row[Pile::deck]);
    forget_cards(game, {Pile::deck, slot}, all_sides);
  }
  count_one(game.actor(slot)[Value::reshuffles]);
  if (game.log != nullptr) {
    game.note({.type = shuffled ? Event::Type::reshuffle : Event::Type::flip,
               .actor = game.name(slot),
               .amount = count});
  }
  fire(game, Trigger::reshuffle, slot);
  if (shuffled) fire(game, Trigger::shuffled, slot);
}

/// True if there is a card to draw after all.
[[gnu::noinline]] bool draw_from_empty_deck(Game& game, Slot slot) {
  if (game.role(slot).is_unit) return false;
  const WhenEmpty policy = when_empty(game, slot);
  if (recycles(policy) && game.count(slot, Pile::discard) > 0) {
    recycle_discard(game, slot, policy == WhenEmpty::reshuffle);
    return true;
  }
  fire(game, Trigger::empty_draw, slot);
  if (policy == WhenEmpty::fatigue) {
    suffer_fatigue(game, slot);
    return false;
  }
  if (policy == WhenEmpty::lose) mark(game, slot, Word::decked);
  if (game.logs(Event::Type::empty_draw)) {
    game.note({.type = Event::Type::empty_draw,
               .actor = game.name(slot),
               .word = policy == WhenEmpty::lose ? Word::decked : Word::none});
  }
  return false;
}

[[gnu::noinline]] void burn_top_card(Game& game, Slot slot) {
  if (game.logs(Event::Type::burn)) note_top_card(game, Event::Type::burn, slot, Pile::lost);
  game.row_keeping_count(slot).move(Pile::deck, 0, Pile::lost);
  fire_about(game, Trigger::lost, slot, game.cards(slot, Pile::lost).back());
}

void add_to_count(const Game& game, Actor& actor, Card card) {
  actor.hand_plays |= actor.role->hand->of_card[game.kind_of(card)];
}

void draw_one(Game& game, Slot slot) {
  if (game.count(slot, Pile::deck) == 0) [[unlikely]] {
    if (!draw_from_empty_deck(game, slot)) return;
  }

  Actor& actor = game.actor(slot);
  if (game.count(slot, Pile::hand) >= roll(game, actor.role->hand_limit, slot)) [[unlikely]]
    return burn_top_card(game, slot);

  if (game.logs(Event::Type::draw)) note_top_card(game, Event::Type::draw, slot, Pile::hand);
  const Card card = game.cards(slot, Pile::deck).front();
  game.row_keeping_count(slot).pass<Pile::deck, Pile::hand>();
  add_to_count(game, actor, card);
  if (is_heard(game, Trigger::draw, slot))
    queue_listeners(game, Trigger::draw, {.subject = slot, .card = card});
}

ATTRITION_FLATTEN [[gnu::noinline]] void draw_each(Game& game, Slot slot, std::int32_t count) {
  while (count-- > 0 && game.spend()) draw_one(game, slot);
}

}  // namespace

void deal(Game& game, Slot slot) {
  const int count = std::min(game.kind(slot).draw.opening, game.count(slot, Pile::deck));
  if (!game.logs(Event::Type::deal)) return game.row(slot).pass<Pile::deck, Pile::hand>(count);
  for (int dealt = 0; dealt < count; ++dealt) {
    note_top_card(game, Event::Type::deal, slot, Pile::hand);
    game.row(slot).pass<Pile::deck, Pile::hand>();
  }
}

ATTRITION_FLATTEN void draw(Game& game, Slot slot, std::int32_t count) {
  if (count <= 0) return;
  Actor& actor = game.actor(slot);
  Row row = game.row_keeping_count(slot);
  // They are drawn together if nothing could come between one and the next.
  const Number limit = actor.role->hand_limit;
  if (count > row.size(Pile::deck) || !limit.is_constant() ||
      row.size(Pile::hand) + count > limit.constant || game.work + count >= game.work_limit ||
      game.logs(Event::Type::draw) || is_heard(game, Trigger::draw, slot)) [[unlikely]] {
    return draw_each(game, slot, count);
  }

  game.work += count;
  for (const Card card : row[Pile::deck].first(count)) add_to_count(game, actor, card);
  row.pass<Pile::deck, Pile::hand>(count);
}

}  // namespace attrition::engine

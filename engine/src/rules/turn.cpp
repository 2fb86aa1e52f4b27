#include "rules/turn.hpp"

#include <algorithm>

#include "expedition/course.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/commit.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/karta.hpp"
#include "rules/mechanics/mana.hpp"
#include "rules/mechanics/rest.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/plays.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "state/piles.hpp"

// The six steps of a turn. Each is done for everyone in `game.turn`, which an actor leaves when it
// goes out, so its turn just stops. Ending a turn early only empties `game.acting`.

namespace attrition::engine {
namespace {

void open_turn(Game& game, Slot slot, bool bonus) {
  Actor& actor = game.actor(slot);
  actor[Value::plays] = 0;
  for (std::uint16_t& uses : game.ability_uses(slot)) uses = 0;
  if (actor.has_mana) gain_mana(game, slot, bonus);
  if (actor.resting) game.acting &= ~only(slot);
  if (game.log != nullptr) {
    game.note({.type = bonus ? Event::Type::bonus_turn : Event::Type::turn,
               .actor = game.name(slot),
               .now = actor[Value::mana]});
  }
}

void start_turn(Game& game, Slot slot) {
  if (game.actor(slot).has_karta) bleed(game, slot);
  fire(game, Trigger::turn_start, slot);
}

void draw_for_turn(Game& game, Slot slot) {
  const DrawSettings& settings = game.kind(slot).draw;
  if (draws_this_turn(game.actor(slot), settings))
    draw(game, slot, roll(game, settings.per_turn, slot));
}

void clear_up(Game& game, Slot slot, bool whole_turn) {
  const ActorKind& kind = game.kind(slot);
  if (game.rules.plan.commits) release_commitment(game, slot);
  if (kind.turn.hold_plays) release_held_plays(game, slot);
  if (kind.draw.discard_hand && whole_turn) move_pile(game, slot, Pile::hand, Pile::discard);
}

/// The first of the members who is owed a bonus turn gets it. False if none is.
bool grant_bonus_turn(Game& game, Slots members) {
  for (const Slot slot : game.each_of(members & game.living)) {
    std::int32_t& owed = game.actor(slot)[Value::extra_turns];
    if (owed <= 0) continue;
    --owed;
    game.turn = only(slot);
    // A turn that ends as it starts asks for no action, and could otherwise be owed for ever.
    return game.spend();
  }
  return false;
}

}  // namespace

void begin_turn(Game& game, Slots members) {
  game.turn = members;
  game.push(TurnFrame{.members = members});
}

Flow resume(Game& game, TurnFrame& turn) {
  using Step = TurnFrame::Step;
  const bool whole = !(turn.bonus && game.rules.speed.actions_only);
  const auto reach = [&](Step step) {
    turn.step = step;
    return settle(game);
  };
  if (!settle(game)) return Flow::on;

  switch (turn.step) {
    case Step::open:
      game.acting = game.turn;
      for (const Slot slot : game.each_of(game.turn)) open_turn(game, slot, turn.bonus);
      if (!reach(Step::start)) break;
      [[fallthrough]];
    case Step::start:
      for (const Slot slot : game.each_of(whole ? game.turn : 0)) start_turn(game, slot);
      if (!reach(Step::draw)) break;
      [[fallthrough]];
    case Step::draw:
      for (const Slot slot : game.each_of(whole ? game.acting : 0)) draw_for_turn(game, slot);
      if (!reach(Step::act)) break;
      [[fallthrough]];
    case Step::act:
      if (game.rules.rest_for != nobody_at_all && exhaust(game, game.acting)) break;
      if (game.rules.dungeon) walk_on(game);
      if (game.acting != 0) return Flow::ask;
      for (const Slot slot : game.each_of(game.turn)) {
        count_one(game.actor(slot)[turn.bonus ? Value::bonus_turns : Value::turns]);
        if (whole) fire(game, Trigger::turn_end, slot);
      }
      if (!reach(Step::discard)) break;
      [[fallthrough]];
    case Step::discard:
      for (const Slot slot : game.each_of(game.turn)) clear_up(game, slot, whole);
      if (!reach(Step::move_on)) break;
      [[fallthrough]];
    case Step::move_on:
      for (const Slot slot : game.each_of(turn.bonus ? 0 : game.turn)) {
        if (game.actor(slot).has_speed) move_marker(game, slot);
      }
      game.turn = 0;
      if (grant_bonus_turn(game, turn.members)) {
        turn.step = Step::open;
        turn.bonus = true;
      } else {
        game.pop();
      }
  }
  return Flow::on;
}

}  // namespace attrition::engine

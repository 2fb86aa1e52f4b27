#include "expedition/retreat.hpp"

#include "expedition/happening.hpp"
#include "machine/evaluator.hpp"
#include "machine/triggers.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "state/luck.hpp"

namespace attrition::engine {
namespace {

void drop_items(Game& game, Slot holder, Value item, std::int32_t percent) {
  Luck luck(game, holder, Purpose::roll);
  const std::int32_t held = value_of(game, holder, item);
  // Beyond a hundred the rest go by the average, so that no hoard makes the game run away.
  const std::int32_t rolled = std::min(held, 100);
  std::int64_t dropped = std::int64_t{held - rolled} * percent / 100;
  for (std::int32_t one = 0; one < rolled; ++one) dropped += luck.chance(percent, 100) ? 1 : 0;
  assign(game, holder, item, held - dropped);
}

}  // namespace

Slots left_behind(const Game& game) {
  const Retreat& terms = dungeon_of(game).retreat;
  Slots helpless = 0;
  std::int64_t hands = 0;
  for (const Slot hero : game.each_of(game.living_of(hero_side))) {
    if (read(game, terms.can_walk, hero) != 0) {
      hands += std::max(0, read(game, terms.carry, hero));
    } else {
      helpless |= only(hero);
    }
  }
  for (; hands > 0 && helpless != 0; --hands) helpless &= ~only(game.first_of(helpless));
  return helpless;
}

void retreat(Game& game, Slot caller) {
  const Dungeon& dungeon = dungeon_of(game);
  tell(game, Happening::retreat, 0, 0, caller);
  const Slots lost = left_behind(game);
  const Slots fleeing = game.living_of(hero_side) & ~lost;
  for (const Slot hero : game.each_of(lost)) mark(game, hero, dungeon.words.abandoned);
  for (const auto& [value, amount] : dungeon.retreat.cost) {
    for (const Slot hero : game.each_of(holders_of(game, fleeing, value))) {
      assign(game, hero, value,
             std::int64_t{value_of(game, hero, value)} + read(game, amount, hero));
    }
  }
  for (const Value item : dungeon.retreat.items) {
    for (const Slot hero : game.each_of(holders_of(game, fleeing, item))) {
      drop_items(game, hero, item, dungeon.retreat.drop_chance);
    }
  }
  announce(game, Trigger::retreat);
  expedition_of(game).phase = Phase::retreating;
  game.unsettled = true;
}

}  // namespace attrition::engine

#include "expedition/fights.hpp"

#include <algorithm>
#include <utility>

#include "expedition/odds.hpp"
#include "expedition/rooms.hpp"
#include "machine/evaluator.hpp"
#include "machine/triggers.hpp"
#include "rules/seating.hpp"

namespace attrition::engine {
namespace {

Word kind_of_fight(const Game& game) {
  return expedition_of(game).wandering ? dungeon_of(game).words.wandering : Word::none;
}

void begin_fight(Game& game) {
  Expedition& state = expedition_of(game);
  state.phase = Phase::fighting;
  state.heading = no_room;
  ++state.counts.fights;
  set_gauge(game, Gauge::fighting, 1);
  announce(game, Trigger::fight, kind_of_fight(game));
}

void win_fight(Game& game) {
  const Dungeon& dungeon = dungeon_of(game);
  Expedition& state = expedition_of(game);
  state.phase = Phase::exploring;
  state.lingered = 0;
  ++state.counts.fights_won;
  tell(game, Happening::victory);
  set_gauge(game, Gauge::fighting, 0);
  set_gauge(game, Gauge::fights, gauge(game, Gauge::fights) + 1);
  announce(game, Trigger::victory, kind_of_fight(game));

  const std::int64_t drop = roll(game, dungeon.drop, leader_of(game));
  gain_loot(game, static_cast<std::int32_t>(drop * (100 - state.depleted) / 100));
  if (std::exchange(state.wandering, false)) {
    state.depleted = static_cast<std::uint8_t>(std::min(100, state.depleted + dungeon.depletion));
  }
}

}  // namespace

void meet_encounter(Game& game, Entry encounter) {
  const auto& tiers = dungeon_of(game).encounters[encounter].tiers;
  std::uint8_t& tier = encounter_tiers(game)[encounter];
  if (game.living_of(monster_side) == 0) clear_away_fallen(game);
  for (const ActorId monster : tiers[tier]) summon(game, monster, monster_side, {});
  if (tier + 1U < tiers.size()) ++tier;
  game.unsettled = true;
}

bool meet_wanderers(Game& game, Expr chance, Happening kind) {
  const std::int32_t percent = read(game, chance, leader_of(game));
  if (percent <= 0) return false;
  Luck luck(game, nobody, Purpose::roll);
  if (!luck.chance(percent, 100)) return false;
  tell(game, kind);
  expedition_of(game).wandering = true;
  meet_encounter(game, Odds(game, dungeon_of(game).rolled_encounters).roll(luck));
  return true;
}

void check_noise(Game& game) {
  if (gauge(game, Gauge::noise) < dungeon_of(game).alert_at) return;
  set_gauge(game, Gauge::noise, 0);
  const Expedition& state = expedition_of(game);
  for (const std::uint16_t exit : exits_of(game)) {
    const Door& door = doors_of(game)[exit];
    const RoomId next = door.beyond(state.here);
    // What waits at the goal stays there.
    if (next == state.goal || !is_clear(door)) continue;
    Room& room = rooms_of(game)[next];
    if (room.encounter == no_entry || room.met) continue;
    tell(game, Happening::alert, next);
    room.clue = 0;
    room.met = true;
    meet_encounter(game, room.encounter);
  }
}

bool follow_fight(Game& game) {
  const bool monsters = game.living_of(monster_side) != 0;
  if (monsters == (expedition_of(game).phase == Phase::fighting)) return false;
  (monsters ? begin_fight : win_fight)(game);
  return true;
}

}  // namespace attrition::engine

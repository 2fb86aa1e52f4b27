#include "expedition/rooms.hpp"

#include <algorithm>
#include <utility>

#include "expedition/fights.hpp"
#include "machine/evaluator.hpp"
#include "machine/triggers.hpp"
#include "rules/seating.hpp"
#include "rules/values.hpp"

namespace attrition::engine {
namespace {

Entry entry_of(const Game& game, const Feature& feature) {
  return static_cast<Entry>(&feature - dungeon_of(game).features.data());
}

/// It has no `source`, so that no hero is credited with a trap's damage.
void queue_effect(Game& game, RuleId rule, Slot hero) {
  if (rule != no_id) queue_rule(game, rule, {.self = hero, .subject = hero});
}

/// Shows the doors of the party's room, and the rooms behind them.
void notice_doors(Game& game, bool secret_too) {
  for (const std::uint16_t exit : exits_of(game)) {
    Door& door = doors_of(game)[exit];
    if (door.seen) continue;
    if (!secret_too && !is_free(door) && dungeon_of(game).obstacles[door.obstacle].secret) continue;
    door.seen = true;
    const RoomId next = door.beyond(expedition_of(game).here);
    Room& room = rooms_of(game)[next];
    if (!room.seen && room.clue != 0) tell(game, Happening::clue, next, room.clue);
    room.seen = true;
  }
}

void survey(Game& game, int reach) {
  const Distances steps = distances_from(expedition_of(game).here, doors_of(game), any_door);
  for (Door& door : doors_of(game)) {
    if (steps[door.from] <= reach && steps[door.to] <= reach) door.seen = true;
  }
  int learnt = 0;
  for (RoomId id = 0; id < dungeon_of(game).room_count; ++id) {
    Room& room = rooms_of(game)[id];
    if (steps[id] > reach || room.surveyed) continue;
    room.seen = room.surveyed = true;
    ++learnt;
  }
  tell(game, Happening::survey, learnt);
}

void set_off(Game& game, const Feature& feature, Slot hero) {
  queue_effect(game, feature.rule, hero);
  if (feature.reveals > 0) survey(game, feature.reveals);
}

void meet_feature(Game& game, const Feature& feature, bool first_visit) {
  const Slot leader = leader_of(game);
  const bool acts = !feature.trades() && (first_visit || feature.kind != Feature::Kind::trap) &&
                    !price_objection(game, feature.terms, leader);
  if (first_visit || (acts && feature.rule != no_id)) {
    tell(game, Happening::feature, entry_of(game, feature));
  }
  if (acts) set_off(game, feature, leader);
}

}  // namespace

const Door* known_door(const Game& game, RoomId to) {
  for (const std::uint16_t exit : exits_of(game)) {
    const Door& door = doors_of(game)[exit];
    if (door.seen && door.beyond(expedition_of(game).here) == to) return &door;
  }
  return nullptr;
}

const Feature* trader_here(const Game& game) {
  for (const Entry entry : current_room(game).features()) {
    const Feature& feature = dungeon_of(game).features[entry];
    if (feature.trades()) return &feature;
  }
  return nullptr;
}

Objection price_objection(const Game& game, const Play& terms, Slot hero) {
  for (const Payment& payment : terms.pay) {
    const std::int32_t need = read(game, payment.amount, hero);
    const std::int32_t have = value_of(game, hero, payment.value);
    if (need > 0 && have < need)
      return {Objection::Reason::cannot_afford, payment.value, hero, need, have};
  }
  return {read(game, terms.condition, hero) != 0 ? Objection::Reason::none
                                                 : Objection::Reason::not_now};
}

void pay_price(Game& game, const Play& terms, Slot hero) {
  std::array<std::int32_t, value_count + limits::tracks> amounts;
  for (std::size_t index = 0; index < terms.pay.size(); ++index) {
    amounts[index] = std::max(0, read(game, terms.pay[index].amount, hero));
  }
  for (std::size_t index = 0; index < terms.pay.size(); ++index) {
    decrease(game, hero, terms.pay[index].value, amounts[index]);
  }
}

void enter_room(Game& game, RoomId id) {
  const Dungeon& dungeon = dungeon_of(game);
  Expedition& state = expedition_of(game);
  state.here = id;
  state.heading = no_room;
  state.lingered = 0;
  find_exits(game);
  Room& room = current_room(game);
  const bool first_visit = !room.visited;
  room.seen = room.surveyed = room.visited = true;
  clear_away_fallen(game);
  set_gauge(game, Gauge::noise, 0);
  tell(game, Happening::enter, id, first_visit);

  if (first_visit && !dungeon.drawn.empty())
    queue_effect(game, dungeon.drawn[id].rule, leader_of(game));
  for (const Entry feature : room.features()) {
    if (!dungeon.features[feature].is_spoil())
      meet_feature(game, dungeon.features[feature], first_visit);
  }
  notice_doors(game, false);
  announce(game, Trigger::enter);
  if (room.encounter != no_entry && !room.met) {
    room.met = true;
    meet_encounter(game, room.encounter);
  } else if (room.encounter != no_entry && !first_visit) {
    meet_wanderers(game, dungeon.respawn, Happening::respawn);
  }
  game.unsettled = true;
}

void take_spoils(Game& game) {
  const Dungeon& dungeon = dungeon_of(game);
  Room& room = current_room(game);
  room.looted = true;
  const Feature* treasure = dungeon.feature_in(room, Feature::Kind::treasure);
  for (const Entry feature : room.features()) {
    if (dungeon.features[feature].is_spoil()) meet_feature(game, dungeon.features[feature], true);
  }
  gain_loot(game, room.treasure, treasure != nullptr ? entry_of(game, *treasure) : no_entry);
}

void gain_loot(Game& game, std::int32_t value, Entry treasure) {
  if (value <= 0) return;
  const std::int32_t before = gauge(game, Gauge::loot);
  Log* const log = std::exchange(game.log, nullptr);
  increase(game, nobody, dungeon_of(game).track(Gauge::loot), value, Word::none);
  game.log = log;
  tell(game, Happening::loot, gauge(game, Gauge::loot) - before, treasure);
}

void lead_the_way(Game& game, Slot hero, RoomId to) {
  Door& door = doors_of(game)[known_door(game, to) - doors_of(game).data()];
  expedition_of(game).heading = to;
  expedition_of(game).leader = hero;
  tell(game, Happening::go, to, is_clear(door) ? no_entry : door.obstacle, hero);
  if (is_clear(door)) return;
  const Obstacle& obstacle = dungeon_of(game).obstacles[door.obstacle];
  pay_price(game, obstacle.terms, hero);
  queue_effect(game, obstacle.rule, hero);
  door.forced = !obstacle.lasting;
}

void search_room(Game& game, Slot hero) {
  current_room(game).searched = true;
  game.acting &= ~only(hero);
  int hidden = 0;
  for (const std::uint16_t exit : exits_of(game)) hidden += doors_of(game)[exit].seen ? 0 : 1;
  tell(game, Happening::search, hidden, 0, hero);
  notice_doors(game, true);
}

void trade(Game& game, Slot hero) {
  const Feature& trader = *trader_here(game);
  current_room(game).traded = true;
  tell(game, Happening::trade, entry_of(game, trader), 0, hero);
  pay_price(game, trader.terms, hero);
  set_off(game, trader, hero);
}

}  // namespace attrition::engine

#include "expedition/actions.hpp"

#include "expedition/retreat.hpp"
#include "expedition/rooms.hpp"
#include "expedition/town.hpp"
#include "expedition/town_actions.hpp"
#include "machine/evaluator.hpp"
#include "rules/legal.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

using Reason = Objection::Reason;
using Kind = Action::Kind;

Action go_through(const Game& game, const Door& door, Slot hero) {
  return {.kind = Kind::go, .actor = hero, .id = door.beyond(expedition_of(game).here)};
}

Objection obstacle_objection(const Game& game, const Door& door, Slot hero) {
  if (is_clear(door)) return {};
  return price_objection(game, dungeon_of(game).obstacles[door.obstacle].terms, hero);
}

bool can_search(const Game& game) {
  return dungeon_of(game).has_secrets && !current_room(game).searched;
}

/// Null if the room has no trader, or the party has traded here.
const Feature* willing_trader(const Game& game) {
  return current_room(game).traded ? nullptr : trader_here(game);
}

Objection trade_objection(const Game& game, Slot hero) {
  const Feature* trader = willing_trader(game);
  if (trader == nullptr) return {Reason::nothing_here};
  return price_objection(game, trader->terms, hero);
}

bool can_retreat(const Game& game, Slot hero) {
  return read(game, dungeon_of(game).retreat.condition, hero) != 0;
}

Objection dungeon_objection(const Game& game, Action action) {
  const Expedition& state = expedition_of(game);
  if (action.kind == Kind::recruit || action.kind == Kind::send || action.kind == Kind::embark)
    return {Reason::not_in_town};
  if (game.top_if<TurnFrame>() == nullptr) return {Reason::not_asked};
  if (game.actor(action.actor).side != hero_side) return {Reason::not_a_hero};
  if (state.heading != no_room) return {Reason::on_the_way};
  if (action.kind == Kind::retreat)
    return {can_retreat(game, action.actor) ? Reason::none : Reason::not_now};
  if (state.phase == Phase::fighting) return {Reason::in_a_fight};
  if (action.kind == Kind::search) return {can_search(game) ? Reason::none : Reason::nothing_here};
  if (action.kind == Kind::trade) return trade_objection(game, action.actor);
  const Door* door = known_door(game, static_cast<RoomId>(action.id));
  if (door == nullptr) return {Reason::no_door};
  return obstacle_objection(game, *door, action.actor);
}

/// The hero whose turn it is, or `nobody`.
Slot hero_to_act(const Game& game) {
  if (game.top_if<TurnFrame>() == nullptr) return nobody;
  const Slot slot = game.first_of(game.acting);
  return game.actor(slot).side == hero_side ? slot : nobody;
}

}  // namespace

Objection expedition_objection(const Game& game, Action action) {
  if (game.in_town()) return town_objection(game, action);
  if (action.actor != to_act(game)) return {Reason::not_acting};
  return dungeon_objection(game, action);
}

void list_expedition_options(const Game& game, std::vector<Action>& actions) {
  if (game.in_town()) return list_town_options(game, actions);
  const Slot hero = hero_to_act(game);
  if (hero == nobody) return;
  if (expedition_of(game).phase == Phase::exploring) {
    for (const std::uint16_t exit : exits_of(game)) {
      const Door& door = doors_of(game)[exit];
      if (door.seen) actions.push_back(go_through(game, door, hero));
    }
    if (can_search(game)) actions.push_back({Kind::search, hero});
    if (willing_trader(game) != nullptr) actions.push_back({Kind::trade, hero});
  }
  actions.push_back({Kind::retreat, hero});
}

ATTRITION_FLATTEN void offer_expedition_actions(const Game& game, Menu& menu) {
  if (game.in_town()) return offer_town_actions(game, menu);
  const Slot hero = hero_to_act(game);
  if (hero == nobody || expedition_of(game).heading != no_room) return;
  if (expedition_of(game).phase == Phase::exploring) {
    for (const std::uint16_t exit : exits_of(game)) {
      const Door& door = doors_of(game)[exit];
      if (door.seen && !obstacle_objection(game, door, hero))
        menu.add(go_through(game, door, hero));
    }
    if (can_search(game)) menu.add({Kind::search, hero});
    if (!trade_objection(game, hero)) menu.add({Kind::trade, hero});
  }
  if (can_retreat(game, hero)) menu.add({Kind::retreat, hero});
}

void take_expedition_action(Game& game, Action action) {
  switch (action.kind) {
    case Kind::go: return lead_the_way(game, action.actor, static_cast<RoomId>(action.id));
    case Kind::search: return search_room(game, action.actor);
    case Kind::trade: return trade(game, action.actor);
    case Kind::retreat: return retreat(game, action.actor);
    case Kind::recruit: return recruit(game, action.id);
    case Kind::send: return send(game, action.target);
    case Kind::embark: return embark(game);
    case Kind::use: return use_service(game, action.actor, action.id);
    default: return stay_home(game);
  }
}

}  // namespace attrition::engine

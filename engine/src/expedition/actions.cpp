#include "expedition/actions.hpp"

#include <algorithm>
#include <bit>

#include "expedition/retreat.hpp"
#include "expedition/rooms.hpp"
#include "expedition/town.hpp"
#include "machine/evaluator.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {
namespace {

using Reason = Objection::Reason;
using Kind = Action::Kind;

Objection door_objection(const Game& game, Action action) {
  const Door* door = known_door(game, static_cast<RoomId>(action.id));
  if (door == nullptr) return {Reason::no_door};
  if (is_clear(*door)) return {};
  return price_objection(game, dungeon_of(game).obstacles[door->obstacle].terms, action.actor);
}

Objection dungeon_objection(const Game& game, Action action) {
  const Expedition& state = expedition_of(game);
  if (action.kind == Kind::recruit || action.kind == Kind::send || action.kind == Kind::embark)
    return {Reason::not_in_town};
  if (game.top_if<TurnFrame>() == nullptr) return {Reason::not_asked};
  if (game.actor(action.actor).side != hero_side) return {Reason::not_a_hero};
  if (state.heading != no_room) return {Reason::on_the_way};
  if (action.kind == Kind::retreat) {
    const bool allowed = read(game, dungeon_of(game).retreat.condition, action.actor) != 0;
    return {allowed ? Reason::none : Reason::not_now};
  }
  if (state.phase == Phase::fighting) return {Reason::in_a_fight};
  if (action.kind == Kind::go) return door_objection(game, action);
  const Room& room = current_room(game);
  if (action.kind == Kind::search) {
    return {dungeon_of(game).has_secrets && !room.searched ? Reason::none : Reason::nothing_here};
  }
  const Feature* trader = trader_here(game);
  if (trader == nullptr || room.traded) return {Reason::nothing_here};
  return price_objection(game, trader->terms, action.actor);
}

Objection room_for_one_more(int have, int most, Reason reason) {
  return have < most ? Objection{} : Objection{.reason = reason, .need = most};
}

/// Why a hero's week cannot be given to something.
Objection week_objection(const Game& game, Slot hero) {
  const Expedition& state = expedition_of(game);
  if (!holds(state.roster, hero)) return {.reason = Reason::not_a_hero, .actor = hero};
  return {.reason = holds(state.sent | state.busy, hero) ? Reason::week_taken : Reason::none,
          .actor = hero};
}

Objection service_objection(const Game& game, Action action) {
  const int index = service_index(game, action.id);
  const Ability& ability = game.rules.abilities[action.id];
  if (index < 0) return {Reason::in_town};
  if (action.target != nobody) return {Reason::takes_no_target};
  const Service& service = dungeon_of(game).campaign->services[index];
  if (service.shared ? action.actor != to_act(game) : !game.in_cast(ability.who, action.actor)) {
    return {Reason::no_such_ability};
  }
  if (const Objection found =
          room_for_one_more(service_uses(game)[index], service.slots, Reason::no_places)) {
    return found;
  }
  if (const Objection found = week_objection(game, action.actor); found && service.stay)
    return found;
  return price_objection(game, ability.play, action.actor);
}

Objection recruit_objection(const Game& game, ActorId kind) {
  const Campaign& campaign = *dungeon_of(game).campaign;
  const Expedition& state = expedition_of(game);
  if (std::count(campaign.recruits.begin(), campaign.recruits.end(), kind) == 0) {
    return {Reason::nothing_here};
  }
  if (const Objection found =
          room_for_one_more(std::popcount(state.roster), campaign.roster, Reason::roster_full)) {
    return found;
  }
  const std::int32_t cost = read(game, campaign.recruit_cost, leader_of(game));
  const std::int32_t gold = gauge(game, Gauge::gold);
  if (gold < cost)
    return {Reason::cannot_afford, dungeon_of(game).track(Gauge::gold), nobody, cost, gold};
  return room_for_one_more(state.recruited, campaign.recruits_per_week, Reason::no_places);
}

Objection town_objection(const Game& game, Action action) {
  const Expedition& state = expedition_of(game);
  const Slots asked = action.kind == Kind::use ? state.roster : only(to_act(game));
  if (!holds(asked, action.actor)) return {Reason::not_acting};
  switch (action.kind) {
    case Kind::use: return service_objection(game, action);
    case Kind::recruit: return recruit_objection(game, action.id);
    case Kind::send:
      if (const Objection found = week_objection(game, action.target)) return found;
      return room_for_one_more(std::popcount(state.sent), dungeon_of(game).campaign->party,
                               Reason::party_full);
    case Kind::embark: return {state.sent != 0 ? Reason::none : Reason::no_party};
    case Kind::end: return {};
    default: return {Reason::in_town};
  }
}

template <class Visit>
void each_town_option(const Game& game, Visit visit) {
  const Campaign& campaign = *dungeon_of(game).campaign;
  const Slots roster = expedition_of(game).roster;
  const Slot asked = to_act(game);
  for (const Service& service : campaign.services) {
    const CastId who = game.rules.abilities[service.ability].who;
    for (const Slot hero : game.each_of(service.shared ? only(asked) : game.among(roster, who))) {
      visit({.kind = Kind::use, .actor = hero, .id = service.ability});
    }
  }
  for (const ActorId kind : campaign.recruits)
    visit({.kind = Kind::recruit, .actor = asked, .id = kind});
  for (const Slot hero : game.each_of(roster)) visit({Kind::send, asked, hero});
  visit({Kind::embark, asked});
  visit({Kind::end, asked});
}

template <class Visit>
void each_option(const Game& game, Visit visit) {
  if (game.in_town()) return each_town_option(game, visit);
  const Slot hero = to_act(game);
  if (game.top_if<TurnFrame>() == nullptr || game.actor(hero).side != hero_side) return;
  const Expedition& state = expedition_of(game);
  if (state.phase == Phase::exploring) {
    for (const Door& door : doors_of(game)) {
      const RoomId next = door.beyond(state.here);
      if (next != no_room && door.seen) visit({.kind = Kind::go, .actor = hero, .id = next});
    }
    const Room& room = current_room(game);
    if (dungeon_of(game).has_secrets && !room.searched) visit({Kind::search, hero});
    if (trader_here(game) != nullptr && !room.traded) visit({Kind::trade, hero});
  }
  visit({Kind::retreat, hero});
}

}  // namespace

Objection expedition_objection(const Game& game, Action action) {
  if (game.in_town()) return town_objection(game, action);
  if (action.actor != to_act(game)) return {Reason::not_acting};
  return dungeon_objection(game, action);
}

void list_expedition_options(const Game& game, std::vector<Action>& actions) {
  each_option(game, [&](Action action) { actions.push_back(action); });
}

void offer_expedition_actions(const Game& game, Menu& menu) {
  each_option(game, [&](Action action) {
    if (!expedition_objection(game, action)) menu.add(action);
  });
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

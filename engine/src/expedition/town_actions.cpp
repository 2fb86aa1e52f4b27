#include "expedition/town_actions.hpp"

#include <bit>

#include "document/algorithms.hpp"
#include "expedition/rooms.hpp"
#include "expedition/town.hpp"
#include "machine/evaluator.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

using Reason = Objection::Reason;
using Kind = Action::Kind;

Objection room_for_one_more(int have, int most, Reason reason) {
  return have < most ? Objection{} : Objection{.reason = reason, .need = most};
}

/// The heroes whose week is not yet given to anything.
Slots idle_heroes(const Game& game) {
  const Expedition& state = expedition_of(game);
  return state.roster & ~(state.sent | state.busy);
}

Objection week_objection(const Game& game, Slot hero) {
  if (!holds(expedition_of(game).roster, hero))
    return {.reason = Reason::not_a_hero, .actor = hero};
  return {.reason = holds(idle_heroes(game), hero) ? Reason::none : Reason::week_taken,
          .actor = hero};
}

/// The heroes whom a service is for. One that is shared is used by whoever is asked.
Slots customers_of(const Game& game, const Service& service, Slot asked) {
  if (service.shared) return only(asked);
  return game.among(expedition_of(game).roster, game.rules.abilities[service.ability].who);
}

Objection service_objection(const Game& game, Action action) {
  const int index = service_index(game, action.id);
  if (index < 0) return {Reason::in_town};
  if (action.target != nobody) return {Reason::takes_no_target};
  const Service& service = campaign_of(game).services[index];
  if (!holds(customers_of(game, service, asked_in_town(game)), action.actor))
    return {Reason::no_such_ability};
  if (const Objection found =
          room_for_one_more(service_uses(game)[index], service.slots, Reason::no_places)) {
    return found;
  }
  if (const Objection found = week_objection(game, action.actor); found && service.stay)
    return found;
  return price_objection(game, game.rules.abilities[action.id].play, action.actor);
}

/// It is the same for every kind of recruit.
Objection hiring_objection(const Game& game) {
  const Campaign& campaign = campaign_of(game);
  const Expedition& state = expedition_of(game);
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

Objection recruit_objection(const Game& game, ActorId kind) {
  const std::vector<ActorId>& recruits = campaign_of(game).recruits;
  if (!contains(recruits, kind)) return {Reason::nothing_here};
  return hiring_objection(game);
}

Objection party_objection(const Game& game) {
  return room_for_one_more(std::popcount(expedition_of(game).sent), campaign_of(game).party,
                           Reason::party_full);
}

bool passes(const Game& game, const Check& check, Slot hero) {
  return first_test_holds(game, check, hero) && read(game, check.rest, hero) != 0;
}

}  // namespace

Objection town_objection(const Game& game, Action action) {
  const Expedition& state = expedition_of(game);
  const Slots asked = action.kind == Kind::use ? state.roster : only(asked_in_town(game));
  if (!holds(asked, action.actor)) return {Reason::not_acting};
  switch (action.kind) {
    case Kind::use: return service_objection(game, action);
    case Kind::recruit: return recruit_objection(game, action.id);
    case Kind::send:
      if (const Objection found = week_objection(game, action.target)) return found;
      return party_objection(game);
    case Kind::embark: return {state.sent != 0 ? Reason::none : Reason::no_party};
    case Kind::end: return {};
    default: return {Reason::in_town};
  }
}

void list_town_options(const Game& game, std::vector<Action>& actions) {
  const Campaign& campaign = campaign_of(game);
  const Slot asked = asked_in_town(game);
  for (const Service& service : campaign.services) {
    for (const Slot hero : game.each_of(customers_of(game, service, asked)))
      actions.push_back({.kind = Kind::use, .actor = hero, .id = service.ability});
  }
  for (const ActorId kind : campaign.recruits)
    actions.push_back({.kind = Kind::recruit, .actor = asked, .id = kind});
  for (const Slot hero : game.each_of(expedition_of(game).roster))
    actions.push_back({Kind::send, asked, hero});
  actions.push_back({Kind::embark, asked});
  actions.push_back({Kind::end, asked});
}

ATTRITION_FLATTEN [[gnu::noinline]] void offer_town_actions(const Game& game, Menu& menu) {
  const Campaign& campaign = campaign_of(game);
  const Slot asked = asked_in_town(game);
  const Slots roster = expedition_of(game).roster;
  const Slots idle = idle_heroes(game);
  const std::span<const std::uint8_t> uses = service_uses(game);
  for (std::size_t index = 0; index < uses.size(); ++index) {
    const Service& service = campaign.services[index];
    const ServiceTerms& terms = game.rules.plan.services[index];
    if (uses[index] >= service.slots || !passes(game, terms.common, nobody)) continue;
    const Slots free = service.stay ? idle : roster;
    for (const Slot hero : game.each_of(customers_of(game, service, asked) & free)) {
      if (passes(game, terms.own, hero))
        menu.add({.kind = Kind::use, .actor = hero, .id = service.ability});
    }
  }
  if (!hiring_objection(game)) {
    for (const ActorId kind : campaign.recruits)
      menu.add({.kind = Kind::recruit, .actor = asked, .id = kind});
  }
  if (!party_objection(game)) {
    for (const Slot hero : game.each_of(idle)) menu.add({Kind::send, asked, hero});
  }
  if (expedition_of(game).sent != 0) menu.add({Kind::embark, asked});
  menu.add({Kind::end, asked});
}

}  // namespace attrition::engine

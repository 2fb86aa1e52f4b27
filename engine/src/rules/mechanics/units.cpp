#include "rules/mechanics/units.hpp"

#include <algorithm>
#include <bit>

#include "machine/evaluator.hpp"
#include "machine/transfer.hpp"
#include "rules/mechanics/keywords.hpp"
#include "rules/seating.hpp"

namespace attrition::engine {

namespace {

/// Whether all its actors but units are out. A side that only ever had units is never beaten.
bool is_beaten(const Game& game, SideId side) {
  const Slots others = game.side(side).members & ~game.units();
  return others != 0 && (others & game.living) == 0;
}

/// Takes a unit's card from its owner's `active`, unless an effect has taken it from there.
void move_units_card(Game& game, Slot unit, Destination to) {
  const Spot from{Pile::active, game.owner(unit)};
  const int index = find_card(cards_at(game, from), game.extras(unit).card);
  if (index >= 0 && from != to.spot) transfer_card(game, from, index, to);
}

/// `Pile::active` means the card's usual pile: the discard, or `lost`.
void put_away_unit(Game& game, Slot unit, Pile pile = Pile::active, bool on_top = false) {
  ActorExtras& extras = game.extras(unit);
  extras.left_in = game.round;
  if (extras.card == Card::none) return;
  if (pile == Pile::active)
    pile = game.kind(extras.card).plays.front().lost ? Pile::lost : Pile::discard;
  move_units_card(game, unit, {spot_of(game, extras.owner, pile), on_top});
  extras.card = Card::none;
}

void leave_turns(Game& game, Slot slot) {
  game.waiting &= ~only(slot);
  game.turn &= ~only(slot);
  game.acting &= ~only(slot);
  for (Frame& frame : game.frames()) {
    if (auto* turn = std::get_if<TurnFrame>(&frame)) turn->members &= ~only(slot);
  }
}

void take_off_table(Game& game, Slot unit, bool with_its_side) {
  game.living &= ~only(unit);
  std::int32_t& hp = game.actor(unit)[Value::hp];
  hp = std::max(hp, 0);
  leave_turns(game, unit);
  game.unsettled = true;
  if (game.logs(Event::Type::dismiss))
    game.note({.type = Event::Type::dismiss, .actor = game.name(unit), .amount = with_its_side});
}

bool is_ready(const Game& game, Slot unit) {
  for (KeywordId id = 0; const Keyword& keyword : game.rules.keywords) {
    if (keyword_number(game, unit, id++) > 0 && keyword.ready) return true;
  }
  return game.kind(unit).ready;
}

/// Where sides share turns, it joins its side's if that is under way or still to come.
void join_round(Game& game, Slot unit) {
  const bool shares = game.rules.order.kind == OrderSettings::Kind::side;
  if (shares && (game.turn & game.party_of(unit)) != 0) {
    game.turn |= only(unit);
    if (game.acting != 0) game.acting |= only(unit);
    for (Frame& frame : game.frames()) {
      if (auto* turn = std::get_if<TurnFrame>(&frame)) turn->members |= only(unit);
    }
  } else if (!shares || (game.waiting & game.party_of(unit)) != 0) {
    game.waiting |= only(unit);
    const std::span<Slot> lineup = game.lineup();
    const auto end =
        std::remove(lineup.begin(), std::find(lineup.begin(), lineup.end(), nobody), unit);
    std::fill(end, lineup.end(), nobody);
    if (end != lineup.end()) *end = unit;
  }
}

}  // namespace

bool has_place_for_unit(const Game& game, Slot owner) {
  return std::popcount(game.party_of(owner) & game.living & game.units()) <
         read(game, game.rules.max_units, owner);
}

Slot default_owner(const Game& game, Slot unit) {
  const Slot first = game.first_of(game.party_of(unit) & game.living & ~game.units());
  return first != nobody ? first : unit;
}

[[gnu::noinline]] Slot summon_unit(Game& game, ActorId kind, SideId side, const Context& summoner,
                                   Card card) {
  const Slots members = game.living_of(side);
  Slot owner = summoner.self != nobody ? game.owner(summoner.self) : nobody;
  if (!holds(members, owner)) owner = game.first_of(members & ~game.units());
  const Slot asked = owner != nobody ? owner : game.first_of(members);
  if (is_beaten(game, side) || (asked != nobody && !has_place_for_unit(game, asked))) return nobody;

  const Slot unit = summon(game, kind, side, summoner);
  if (unit == nobody) return nobody;
  if (owner != nobody) game.extras(unit).owner = owner;
  const int index = owner != nobody ? find_card(game.cards(owner, Pile::playing), card) : -1;
  if (index >= 0) {
    game.row(owner).move(Pile::playing, index, Pile::active);
    stamp_arrival(game, card);
    game.extras(unit).card = card;
  }
  wake_if_ready(game, unit);
  return unit;
}

void wake_if_ready(Game& game, Slot slot) {
  if (!is_waiting(game, slot) || !is_ready(game, slot)) return;
  game.extras(slot).waits_in = 0;
  join_round(game, slot);
}

[[gnu::noinline]] bool came_with_play(const Game& game, Slot slot, Card card) {
  if (!holds(game.extras().newcomers, slot)) return false;
  return game.rules.timing.summons_miss_play ||
         (game.role(slot).is_unit && game.extras(slot).card == card);
}

void dismiss(Game& game, Slot slot, const PileRef& pile) {
  if (!holds(game.units() & game.living, slot)) return;
  take_off_table(game, slot, false);
  put_away_unit(game, slot, pile.pile, pile.top);
}

void convert(Game& game, Slot slot, Slot converter) {
  if (!holds(game.units() & game.living, slot)) return;
  const SideId side = game.actor(converter).side;
  if (side == game.actor(slot).side || is_beaten(game, side) ||
      !has_place_for_unit(game, converter))
    return;
  leave_turns(game, slot);
  change_side(game, slot, side);
  const Slot wanted = game.owner(converter);
  const Slot owner =
      holds(game.living & ~game.units(), wanted) ? wanted : default_owner(game, slot);
  if (game.logs(Event::Type::convert))
    game.note({.type = Event::Type::convert, .actor = game.name(slot), .other = game.name(owner)});
  if (owner != slot) {
    move_units_card(game, slot, {{Pile::active, owner}});
  } else {
    put_away_unit(game, slot);
  }
  game.extras(slot).owner = owner;
  game.extras(slot).waits_in = game.round;
  // If it is ready, it joins a turn whose start it has missed.
  std::fill(game.ability_uses(slot).begin(), game.ability_uses(slot).end(), 0);
  wake_if_ready(game, slot);
}

[[gnu::noinline]] void clear_up_units(Game& game, Slots fallen) {
  for (const Slot unit : game.each_of(fallen & game.units())) put_away_unit(game, unit);
  for (const Slot unit : game.each_of(game.living & game.units())) {
    if (!is_beaten(game, game.actor(unit).side)) continue;
    take_off_table(game, unit, true);
    put_away_unit(game, unit);
  }
}

}  // namespace attrition::engine

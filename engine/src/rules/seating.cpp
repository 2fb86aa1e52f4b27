#include "rules/seating.hpp"

#include <algorithm>

#include "machine/triggers.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/missions.hpp"
#include "rules/mechanics/refill.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/values.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// 1 for the first orc, 2 for `orc#2`.
std::uint16_t next_copy(Game& game, ActorId kind, Slot slot) {
  if (game.rules.plan.summons) return ++game.seated(kind);
  std::uint16_t copy = 1;
  for (Slot earlier = 0; earlier < slot; ++earlier)
    copy += game.actor(earlier).kind == kind ? 1 : 0;
  return copy;
}

void seat(Game& game, Slot slot, ActorId id, SideId side) {
  const Ruleset& rules = game.rules;
  const ActorKind& kind = rules.actors[id];
  game.clear_actor(slot);
  Actor& actor = game.actor(slot);
  actor.kind = id;
  actor.copy = next_copy(game, id, slot);
  actor.side = side;
  const Role& role = rules.plan.roles[id * rules.sides.size() + side];
  actor.role = &role;
  actor.heard = role.heard;
  for (const CastId cast : role.casts) game.members(cast) |= only(slot);
  actor[Value::hp] = actor[Value::max_hp] = kind.hp;
  actor[Value::armor] = kind.armor;
  std::copy(kind.stats.begin(), kind.stats.end(), &actor[Value::strength]);
  actor.has_mana = game.in_cast(rules.mana_for, slot);
  actor.has_rest = game.in_cast(rules.rest_for, slot);
  actor.has_karta = game.in_cast(rules.karta_for, slot);
  actor.has_speed = game.in_cast(rules.speed_for, slot);
  game.side(side).members |= only(slot);
  game.living |= only(slot);
}

void lay_out_piles(Game& game, Scope scope, std::uint8_t owner) {
  for (const Pile id : game.rules.plan[scope].piles) {
    const DeclaredPile& pile = game.rules.pile(id);
    if (scope == Scope::actor && !game.in_cast(pile.who, owner)) continue;
    if (scope == Scope::side && pile.who != everybody &&
        game.among(game.living_of(owner), pile.who) == 0)
      continue;
    const Spot spot{id, owner};
    add_cards(game, pile.cards, spot);
    if (pile.shuffle) shuffle_pile(game, spot);
  }
}

void give_cards(Game& game, Slot slot) {
  const ActorKind& kind = game.kind(slot);
  add_cards(game, kind.equipped, {Pile::equipped, slot});
  const Spot deck{Pile::deck, slot};
  for (const std::vector<CardId>& tier : kind.tiers) {
    const int above = game.count(slot, Pile::deck);
    add_cards(game, tier, deck);
    if (kind.draw.shuffle)
      Luck(game, slot, Purpose::shuffle).shuffle(cards_at(game, deck).subspan(above));
  }
  lay_out_piles(game, Scope::actor, slot);
  deal(game, slot);
  if (game.actor(slot).has_speed) place_marker(game, slot);
}

Slots named_in(const Context& context) {
  return only(context.self) | only(context.target) | only(context.source) | only(context.subject);
}

/// Those who are still in the game, and those of whom a waiting rule speaks.
Slots slots_in_use(const Game& game) {
  const Hooks* const hooks = game.rules.plan.hooks;
  Slots taken = game.living | (hooks != nullptr ? hooks->absent(game) : 0);
  for (int index = 0; index < game.queue_size; ++index)
    taken |= named_in(game.queued(index).context);
  return taken;
}

/// Leaves its slot with the last seat.
void unseat(Game& game, Slot fallen) {
  for (const Card card : game.row(fallen).all()) {
    if (game.copy_of(card) != nullptr) game.free_copy(card);
  }
  for (const CastId cast : game.role(fallen).casts) game.members(cast) &= ~only(fallen);
  game.side(game.actor(fallen).side).members &= ~only(fallen);
  const auto seat = std::find(game.seats().begin(), game.seats().end(), fallen);
  std::rotate(seat, seat + 1, game.seats().end());
}

/// Takes a fallen summon from the table, and returns its slot, or `nobody`.
Slot clear_a_seat(Game& game, const Context& summoner) {
  const Slots taken = slots_in_use(game) | named_in(summoner);
  std::size_t slot = 0;
  for (const SideKind& side : game.rules.sides) slot += side.actors.size();
  while (slot < game.slots_used && holds(taken, static_cast<Slot>(slot))) ++slot;
  if (slot == game.slots_used) return nobody;
  unseat(game, static_cast<Slot>(slot));
  return static_cast<Slot>(slot);
}

/// Cuts the seats into stretches whose slots rise, so that each is gone through by its bits.
void index_seats(Game& game) {
  Slots* stretch = &game.first_seats;
  Slots* later = game.later_seats();
  *stretch = 0;
  for (const Slot slot : game.seats()) {
    if (*stretch > only(slot)) *(stretch = later++) = 0;
    *stretch |= only(slot);
  }
}

Slot add_a_seat(Game& game) {
  const Slot slot = game.slots_used++;
  game.seats().back() = slot;
  return slot;
}

}  // namespace

ATTRITION_FLATTEN [[gnu::noinline]] void set_table(Game& game) {
  const Ruleset& rules = game.rules;
  for (SideId side = 0; side < game.side_count(); ++side) {
    for (const ActorId kind : rules.sides[side].actors) seat(game, add_a_seat(game), kind, side);
  }
  for (const Slot slot : game.seats()) give_cards(game, slot);

  if (!rules.piles.empty()) {
    lay_out_piles(game, Scope::game, 0);
    for (SideId side = 0; side < game.side_count(); ++side) lay_out_piles(game, Scope::side, side);
    restock_markets(game);
  }
  if (!rules.tracks.empty()) {
    start_tracks(game, Scope::game, nobody, no_side);
    for (SideId side = 0; side < game.side_count(); ++side) {
      start_tracks(game, Scope::side, game.first_of(game.living_of(side)), side);
    }
    for (const Slot slot : game.seats()) start_tracks(game, Scope::actor, slot, no_side);
  }
  deal_missions(game);
  if (rules.order.random_first) {
    game.first_side =
        static_cast<SideId>(Luck(game, nobody, Purpose::pick_card).below(game.side_count()));
  }
}

void clear_away_fallen(Game& game) {
  const Slots taken = slots_in_use(game);
  const std::size_t first_side = game.rules.sides[0].actors.size();
  while (game.slots_used > first_side && !holds(taken, game.slots_used - 1)) {
    const Slot last = game.slots_used - 1;
    const Actor& fallen = game.actor(last);
    if (game.seated(fallen.kind) == fallen.copy) --game.seated(fallen.kind);
    unseat(game, last);
    --game.slots_used;
  }
}

ATTRITION_FLATTEN [[gnu::noinline]] Slot summon(Game& game, ActorId kind, SideId side,
                                                const Context& summoner) {
  Slot slot = nobody;
  if (game.seated(kind) < UINT16_MAX) {
    slot = game.slots_used < game.rules.plan.capacity.slots ? add_a_seat(game)
                                                            : clear_a_seat(game, summoner);
  }
  if (slot == nobody) {
    overflow(game, summoner.source, no_id, kind);
    return nobody;
  }
  seat(game, slot, kind, side);

  if (const Hooks* hooks = game.rules.plan.hooks) hooks->after_seating(game, slot);
  // It has the last seat, and moves up to the end of its side.
  const std::span<Slot> seats = game.seats();
  const auto later = std::find_if(seats.begin(), seats.end() - 1,
                                  [&](Slot other) { return game.actor(other).side > side; });
  std::rotate(later, seats.end() - 1, seats.end());
  index_seats(game);

  if (game.logs(Event::Type::summon)) {
    game.note({.type = Event::Type::summon,
               .actor = game.name(slot),
               .other = game.name(summoner.source)});
  }
  give_cards(game, slot);
  game.spend(static_cast<std::uint32_t>(game.row(slot).all().size()));
  start_tracks(game, Scope::actor, slot, no_side);
  restock_markets(game);
  fire(game, Trigger::summoned, slot);
  return slot;
}

}  // namespace attrition::engine

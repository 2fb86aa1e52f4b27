#include "rules/seating.hpp"

#include <algorithm>
#include <bit>
#include "machine/delays.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/auras.hpp"
#include "rules/mechanics/boosts.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/missions.hpp"
#include "rules/mechanics/refill.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/mechanics/units.hpp"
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

void join_side(Game& game, Slot slot, SideId side) {
  const Ruleset& rules = game.rules;
  Actor& actor = game.actor(slot);
  const Role& role = rules.plan.roles[actor.kind * rules.sides.size() + side];
  actor.side = side;
  actor.role = &role;
  actor.heard = role.heard;
  for (const ActorSetId actor_set : role.actor_sets) game.members(actor_set) |= only(slot);
  actor.has_mana = game.in_set(rules.mana_for, slot) && !role.is_unit;
  actor.has_rest = game.in_set(rules.rest_for, slot) && !role.is_unit;
  actor.has_karta = game.in_set(rules.karta_for, slot);
  actor.has_speed = game.in_set(rules.speed_for, slot);
  game.side(side).members |= only(slot);
}

/// Moves it to the last seat, for the caller to place.
void leave_side(Game& game, Slot slot) {
  for (const ActorSetId actor_set : game.role(slot).actor_sets)
    game.members(actor_set) &= ~only(slot);
  game.side(game.actor(slot).side).members &= ~only(slot);
  const auto seat = std::find(game.seats().begin(), game.seats().end(), slot);
  std::rotate(seat, seat + 1, game.seats().end());
}

void seat(Game& game, Slot slot, ActorId id, SideId side) {
  const ActorKind& kind = game.rules.actors[id];
  game.clear_actor(slot);
  Actor& actor = game.actor(slot);
  actor.kind = id;
  actor.copy = next_copy(game, id, slot);
  actor[Value::hp] = actor[Value::max_hp] = kind.hp;
  actor[Value::armor] = kind.armor;
  std::copy(kind.stats.begin(), kind.stats.end(), &actor[Value::strength]);
  for (const auto [keyword, number] : kind.keywords)
    game.numbers(slot)[game.rules.plan.cells.keyword(keyword)] = number;
  join_side(game, slot, side);
  game.living |= only(slot);
}

/// Once all who arrive with it are seated.
[[gnu::noinline]] void give_extras(Game& game, Slot slot) {
  game.extras(slot) = {.entered = ++game.extras().arrivals,
                       .owner = default_owner(game, slot),
                       .waits_in = game.round};
  game.extras().newcomers |= only(slot);
  game.unsettled = true;
}

void lay_out_piles(Game& game, Scope scope, std::uint8_t owner) {
  for (const Pile id : game.rules.plan[scope].piles) {
    const DeclaredPile& pile = game.rules.pile(id);
    if (scope == Scope::actor && !game.in_set(pile.who, owner)) continue;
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
  if (game.rules.plan.capacity.extras) give_extras(game, slot);
  add_cards(game, kind.equipped, {Pile::equipped, slot});
  const Spot deck{Pile::deck, slot};
  for (const std::vector<CardId>& tier : kind.tiers) {
    const int above = game.count(slot, Pile::deck);
    add_cards(game, tier, deck);
    if (kind.draw.shuffle)
      Luck(game, slot, Purpose::shuffle).shuffle(cards_at(game, deck).subspan(above));
  }
  if (!kind.is_unit()) lay_out_piles(game, Scope::actor, slot);
  deal(game, slot);
  if (game.actor(slot).has_speed) place_marker(game, slot);
}

void place_markers_with_auras(Game& game) {
  for (const Slot slot : game.seats()) {
    if (!game.actor(slot).has_speed) continue;
    update_auras(game);
    place_marker(game, slot);
  }
}

Slots named_in(const Context& context) {
  return only(context.self) | only(context.target) | only(context.source) | only(context.subject);
}

/// Those who are still in the game or own a unit that is, and those that anything under way refers
/// to.
Slots slots_in_use(const Game& game) {
  const Hooks* const hooks = game.rules.plan.hooks;
  Slots taken = game.living | (hooks != nullptr ? hooks->absent(game) : 0);
  for (int index = 0; index < game.queue_size; ++index)
    taken |= named_in(game.queued(index).context);
  for (int below = 0; below < game.runs_paused; ++below)
    taken |= named_in(game.paused_run(below).context);
  for (const Slot unit : game.each_of(game.living & game.units())) taken |= only(game.owner(unit));
  for (const Frame& frame : game.frames()) {
    if (const auto* play = std::get_if<PlayFrame>(&frame))
      taken |= only(play->actor) | only(play->target);
    if (const auto* hit = std::get_if<HitFrame>(&frame))
      taken |= only(hit->hit.victim) | only(hit->hit.dealer);
    if (const auto* rule = std::get_if<RuleFrame>(&frame)) taken |= only(rule->self);
  }
  return taken;
}

void unseat(Game& game, Slot fallen) {
  const bool has_extras = game.rules.plan.capacity.extras;
  if (has_extras) end_boosts_of(game, fallen);
  for (const Card card : game.row(fallen).all()) {
    if (game.copy_of(card) != nullptr) game.free_copy(card);
  }
  if (has_extras) {
    drop_delays_of(game, fallen);
    drop_boosts(game, [&](const Boost& boost) {
      return boost.kind == Boost::Kind::card && game.kind_of(boost.card) == no_id;
    });
  }
  leave_side(game, fallen);
}

/// Takes the first of these from the table, and returns its slot, or `nobody` if there is none.
Slot clear_a_seat(Game& game, Slots fallen) {
  if (fallen == 0) return nobody;
  const auto slot = static_cast<Slot>(std::countr_zero(fallen));
  unseat(game, slot);
  return slot;
}

/// The summoned actors who have left the game, and that nothing under way refers to.
Slots spare_slots(const Game& game) {
  std::size_t first = 0;
  for (const SideKind& side : game.rules.sides) first += side.actors.size();
  const std::uint64_t used = (std::uint64_t{1} << game.slots_used) - 1;
  return static_cast<Slots>(used >> first << first) & ~slots_in_use(game);
}

/// Cuts the seats into runs of rising slots: see Progress::first_seats.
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

/// A free slot, moved to the last seat, or `nobody` if the table is full.
Slot find_a_seat(Game& game, Slots summoner, bool is_used_later) {
  const Plan& plan = game.rules.plan;
  // Reuse the slot of a unit that left in an earlier round, since a small table copies quickly.
  Slots long_gone = 0;
  for (const Slot unit : game.each_of(game.units() & ~game.living))
    long_gone |= game.extras(unit).left_in < game.round ? only(unit) : 0;
  if (long_gone != 0) long_gone &= spare_slots(game) & ~summoner;
  if (long_gone != 0) return clear_a_seat(game, long_gone);
  if (game.slots_used < plan.capacity.living) return add_a_seat(game);

  const Slots present = game.living | (plan.hooks != nullptr ? plan.hooks->absent(game) : 0);
  if (std::popcount(present) >= plan.capacity.living) return nobody;
  const Slots spare = spare_slots(game);
  if ((spare & ~summoner) != 0) return clear_a_seat(game, spare & ~summoner);
  if (game.slots_used < plan.capacity.slots) return add_a_seat(game);
  return clear_a_seat(game, is_used_later ? 0 : spare);
}

/// The actor with the last seat moves up to the end of its side.
void take_seat_by_side(Game& game, SideId side) {
  const std::span<Slot> seats = game.seats();
  const auto later = std::find_if(seats.begin(), seats.end() - 1,
                                  [&](Slot other) { return game.actor(other).side > side; });
  std::rotate(later, seats.end() - 1, seats.end());
  index_seats(game);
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
  if (rules.plan.has_auras) place_markers_with_auras(game);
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
                                                const Context& summoner, bool is_used_later) {
  const ActorName summoners_name = game.name(summoner.source);
  const Slot slot = game.seated(kind) < UINT16_MAX
                        ? find_a_seat(game, named_in(summoner), is_used_later)
                        : nobody;
  if (slot == nobody) {
    overflow(game, summoner.source, no_id, kind);
    return nobody;
  }
  seat(game, slot, kind, side);

  if (const Hooks* hooks = game.rules.plan.hooks) hooks->after_seating(game, slot);
  take_seat_by_side(game, side);

  if (game.logs(Event::Type::summon)) {
    game.note({.type = Event::Type::summon, .actor = game.name(slot), .other = summoners_name});
  }
  give_cards(game, slot);
  game.spend(static_cast<std::uint32_t>(game.row(slot).all().size()));
  start_tracks(game, Scope::actor, slot, no_side);
  restock_markets(game);
  fire(game, Trigger::summoned, slot);
  return slot;
}

void change_side(Game& game, Slot slot, SideId side) {
  leave_side(game, slot);
  join_side(game, slot, side);
  take_seat_by_side(game, side);
  // An actor outside a track's `who` must have 0 of it.
  for (const Value track : game.rules.plan[Scope::actor].tracks) {
    if (!has_value(game, slot, track)) track_cell(game, track, slot) = 0;
  }
}

}  // namespace attrition::engine

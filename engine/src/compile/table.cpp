#include <algorithm>

#include "compile/passes.hpp"
#include "document/algorithms.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

/// The ways in which a ruleset's effects can add to the table.
struct Growth {
  bool creates = false;
  bool actors_gain = false;
  bool shared_piles_gain = false;
};

Growth survey_effects(const Ruleset& rules, Plan& plan) {
  Growth growth;
  plan.summons = rules.dungeon != nullptr || rules.units != nobody_at_all;
  const auto gains = [&](Pile pile) {
    (rules.scope(pile) == Scope::actor ? growth.actors_gain : growth.shared_piles_gain) = true;
  };
  const auto is_shared = [&](Pile pile) { return rules.scope(pile) != Scope::actor; };

  for (const Statement& statement : rules.code.statements) {
    plan.summons |= statement.verb == Verb::summon;
    if (statement.verb == Verb::create || statement.verb == Verb::copy) {
      growth.creates = true;
      gains(statement.pile.pile);
    }
    if (statement.verb == Verb::dismiss && is_shared(statement.pile.pile))
      gains(statement.pile.pile);
    growth.actors_gain |= statement.verb == Verb::convert;
  }
  for (const Move& move : rules.code.moves) {
    plan.interrupts |= move.asks();
    const bool from_shared = move.pick != Move::Pick::this_copy && is_shared(move.from.pile);
    const bool changes_hands =
        move.from.owned || move.to.owned || move.pick == Move::Pick::this_copy;
    if (move.pick == Move::Pick::that_card) gains(move.to.pile);
    if (is_shared(move.to.pile) ? !from_shared : from_shared || changes_hands) gains(move.to.pile);
  }
  for (const DeclaredPile& pile : rules.piles) {
    growth.actors_gain |=
        pile.scope == Scope::actor && pile.refill_from && is_shared(*pile.refill_from);
  }
  for (const ActorKind& actor : rules.actors) {
    plan.interrupts |= actor.rest.negate && !rules.actor_sets[rules.rest_for].empty();
    plan.commits |= !actor.turn.commit.is(0);
  }
  return growth;
}

/// The next free place for something of this scope. The sides' copies lie together.
int take_place(const Ruleset& rules, Scope scope, int& of_actor, int& shared) {
  int& count = scope == Scope::actor ? of_actor : shared;
  const int first = count;
  count += scope == Scope::side ? static_cast<int>(rules.sides.size()) : 1;
  return first;
}

void place_values(const Ruleset& rules, Plan& plan) {
  for (std::int16_t place = 0; place < value_count; ++place) {
    const auto value = static_cast<Value>(place);
    plan.values.push_back(
        {.place = place,
         .has_fixed_bounds = true,
         .is_plain = value != Value::hp && value != Value::max_hp,
         .is_on_every_actor = value != Value::hp && value != Value::max_hp,
         .min = value == Value::armor || value == Value::mana ? 0 : -limits::stored,
         .max = limits::stored});
  }

  ValuePlan& mana = plan.values[static_cast<int>(Value::mana)];
  mana.who = rules.non_units;
  mana.is_on_every_actor = mana.who == everybody;

  Capacity& capacity = plan.capacity;
  for (const Track& track : rules.tracks) {
    plan.scopes[static_cast<int>(track.scope)].tracks.push_back(
        static_cast<Value>(plan.values.size()));
    const int index = take_place(rules, track.scope, capacity.actor_tracks, capacity.shared_tracks);
    ValuePlan& own = plan.values.emplace_back();
    own.place = static_cast<std::int16_t>(track.scope == Scope::actor ? -1 - index : index);
    own.scope = track.scope;
    own.who = track.who;
    own.min = saturate(track.min.constant, limits::stored);
    own.max = saturate(track.max.constant, limits::stored);
    own.has_fixed_bounds = track.min.is_constant() && track.max.is_constant() && own.min <= own.max;
    own.is_plain = own.has_fixed_bounds && track.scope != Scope::side;
    own.is_on_every_actor = own.is_plain && track.scope == Scope::actor && track.who == everybody;
  }
  for (const Scope scope : {Scope::side, Scope::game})
    plan.scopes[static_cast<int>(scope)].starts = track_starts(rules, scope);
}

void place_cells(const Ruleset& rules, Plan& plan) {
  int& used = plan.capacity.actor_tracks;
  const auto take = [&](std::size_t count) {
    return static_cast<std::int16_t>(-1 - std::exchange(used, used + static_cast<int>(count)));
  };
  plan.cells.first_keyword = take(rules.keywords.size());
  if (plan.has_auras) {
    plan.cells.first_aura_keyword = take(rules.keywords.size());
    plan.cells.aura_value_count = aura_values.size() + (plan.auras_lower_max_hp ? 1 : 0);
    plan.cells.first_aura_value = take(plan.cells.aura_value_count);
  }
  if (!rules.phases.empty())
    plan.cells.phase = static_cast<std::int16_t>(plan.capacity.shared_tracks++);
}

void place_piles(const Ruleset& rules, Plan& plan) {
  Capacity& capacity = plan.capacity;
  while (capacity.actor_piles < pile_count)
    plan.piles.push_back({.place = static_cast<std::uint8_t>(capacity.actor_piles++)});

  for (const DeclaredPile& pile : rules.piles) {
    const auto id = static_cast<Pile>(plan.piles.size());
    const int place = take_place(rules, pile.scope, capacity.actor_piles, capacity.shared_piles);
    plan.piles.push_back(
        {pile.scope, static_cast<std::uint8_t>(place), pile.refill_from, pile.size});
    plan.scopes[static_cast<int>(pile.scope)].piles.push_back(id);
    if (pile.size > 0 && pile.refill_from) plan.markets.push_back(id);
  }
  capacity.shared_piles = std::max(capacity.shared_piles, 1);  // A row has a last pile.
}

int starting_cards(const Ruleset& rules, ActorId id) {
  std::size_t count = rules.actors[id].card_count();
  for (const DeclaredPile& pile : rules.piles) {
    const bool has_one = pile.scope == Scope::actor && rules.actor_sets[pile.who].may_have(id);
    if (has_one) count += pile.cards.size();
  }
  return static_cast<int>(count);
}

/// Exact where nothing can grow; otherwise the limit, unless `[capacity]` says less.
void size_table(const Ruleset& rules, Growth growth, Plan& plan) {
  Capacity& capacity = plan.capacity;
  for (std::size_t id = 0; id < rules.actors.size(); ++id) {
    const ActorKind& actor = rules.actors[id];
    capacity.actor_cards = std::max(capacity.actor_cards, starting_cards(rules, id));
    capacity.actor_abilities =
        std::max(capacity.actor_abilities, static_cast<int>(actor.abilities.size()));
  }
  for (const DeclaredPile& pile : rules.piles) {
    if (pile.scope == Scope::actor) continue;
    const std::size_t copies = pile.scope == Scope::side ? rules.sides.size() : 1;
    capacity.shared_cards += static_cast<int>(copies * pile.cards.size());
  }
  int in_game = capacity.shared_cards;
  for (const SideKind& side : rules.sides) {
    capacity.slots += static_cast<int>(side.actors.size());
    for (const ActorId id : side.actors) in_game += starting_cards(rules, id);
  }

  const auto grow = [&](int& size, int limit) {
    const bool unbounded = growth.creates || plan.summons;
    size = std::max(size, unbounded ? limit : std::min(limit, in_game));
  };
  const auto or_limit = [](int chosen, int limit) { return chosen > 0 ? chosen : limit; };
  capacity.living = capacity.slots;
  if (plan.summons) {
    grow(capacity.living, or_limit(rules.capacity.actors, limits::actors_in_play));
    capacity.slots = limits::actors_in_play;
  }
  if (growth.actors_gain) {
    grow(capacity.actor_cards, or_limit(rules.capacity.cards, limits::cards_per_actor));
  } else {
    // No effect needs the room, but a card that is moved by hand may.
    capacity.actor_cards = std::max<int>(capacity.actor_cards, rules.capacity.cards);
  }
  if (growth.shared_piles_gain) grow(capacity.shared_cards, limits::shared_cards);

  if (contains(plan.has_record, true)) {
    capacity.copies = in_game;
    grow(capacity.copies, capacity.slots * capacity.actor_cards + capacity.shared_cards);
  }

  // Round, turn, play; then a paused effect, a negation and its choice, or a rest and its choice.
  capacity.frames = plan.interrupts || !rules.actor_sets[rules.rest_for].empty() ? 6 : 3;
  // The limit is tested once for each level of nesting, so one level's frames may lie beyond it.
  if (capacity.runs > 1) capacity.frames = limits::frames + 8;
  if (plan.interrupts) capacity.runs = std::max(capacity.runs, 1);
}

}  // namespace

void plan_table(Ruleset& rules) {
  Plan& plan = rules.plan;
  const Growth growth = survey_effects(rules, plan);
  place_values(rules, plan);
  place_piles(rules, plan);
  place_cells(rules, plan);
  size_table(rules, growth, plan);
}

}  // namespace attrition::engine

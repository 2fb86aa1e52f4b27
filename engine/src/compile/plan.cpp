#include "compile/compile.hpp"

#include <algorithm>

#include "compile/short_cuts.hpp"
#include "ruleset/mix.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {
namespace {

static_assert(trigger_count + value_count + limits::tracks <= 128, "Plan::heard is too short");

/// The ways in which a ruleset's effects can add to the table.
struct Growth {
  bool creates = false;
  bool actors_gain = false;
  bool shared_piles_gain = false;
};

bool is_on(const Ruleset& rules, CastId cast) {
  const auto& sides = rules.casts[cast].sides;
  return std::any_of(sides.begin(), sides.end(), [](std::uint8_t bits) { return bits != 0; });
}

Growth survey_effects(const Ruleset& rules, Plan& plan) {
  Growth growth;
  plan.summons = rules.dungeon != nullptr;
  const auto gains = [&](Pile pile) {
    (rules.scope(pile) == Scope::actor ? growth.actors_gain : growth.shared_piles_gain) = true;
  };
  const auto is_shared = [&](Pile pile) { return rules.scope(pile) != Scope::actor; };

  for (const Statement& statement : rules.code.statements) {
    plan.summons |= statement.verb == Verb::summon;
    if (statement.verb == Verb::create) {
      growth.creates = true;
      gains(statement.pile.pile);
    }
  }
  for (const Move& move : rules.code.moves) {
    plan.interrupts |= move.pick == Move::Pick::chosen || move.pick == Move::Pick::up_to;
    const bool from_shared = move.pick != Move::Pick::this_copy && is_shared(move.from.pile);
    const bool changes_hands =
        move.from.owned || move.to.owned || move.pick == Move::Pick::this_copy;
    if (is_shared(move.to.pile) ? !from_shared : from_shared || changes_hands) gains(move.to.pile);
  }
  for (const DeclaredPile& pile : rules.piles) {
    plan.markets |= pile.size > 0 && pile.refill_from;
    growth.actors_gain |=
        pile.scope == Scope::actor && pile.refill_from && is_shared(*pile.refill_from);
  }
  for (const ActorKind& actor : rules.actors) {
    plan.interrupts |= actor.rest.negate && is_on(rules, rules.rest_for);
    plan.commits |= !actor.turn.commit.is(0);
  }
  return growth;
}

void gather_audiences(const Ruleset& rules, Plan& plan) {
  plan.audiences.resize(trigger_count + value_count + rules.tracks.size());
  for (std::size_t id = 0; id < rules.rules.size(); ++id) {
    const Rule& rule = rules.rules[id];
    const auto listen = [&](Channel to) {
      if (rule.owner.kind == Origin::Kind::dungeon) return;  // The expedition queues it.
      Audience& audience = plan.audiences[to];
      const CastId heeded = rule.of ? everybody : rule.who.value_or(everybody);
      plan.heard[to] |= 1U << (heeded < casts_with_a_bit ? heeded : everybody);
      if (rule.owner.kind == Origin::Kind::actor || rule.owner.kind == Origin::Kind::card) {
        (rule.owner.kind == Origin::Kind::actor ? audience.actors : audience.cards) = true;
        audience.bystanders |= rule.of.has_value();
      } else {
        audience.common.push_back(static_cast<RuleId>(id));
      }
    };
    RulePlan& own = plan.rules.emplace_back();
    own.channel = rule.on == Trigger::threshold ? channel(rule.threshold.value) : channel(rule.on);
    own.who = rule.who.value_or(everybody);
    own.hears_others = rule.of.has_value();
    if (rule.once) own.once_bit = plan.capacity.once_rules++;
    listen(own.channel);
    if (rule.on == Trigger::beat) listen(channel(Trigger::round_end));
  }
}

void place_tracks_and_piles(const Ruleset& rules, Plan& plan) {
  Capacity& capacity = plan.capacity;
  const auto place = [&](Scope scope, int& of_actor, int& shared) {
    int& count = scope == Scope::actor ? of_actor : shared;
    const int first = count;
    count += scope == Scope::side ? static_cast<int>(rules.sides.size()) : 1;
    return first;
  };
  for (const Track& track : rules.tracks) {
    const int index = place(track.scope, capacity.actor_tracks, capacity.shared_tracks);
    plan.tracks.push_back(
        {.place = static_cast<std::int16_t>(track.scope == Scope::actor ? -1 - index : index),
         .scope = track.scope,
         .has_gain = track.gain.has_value(),
         .who = track.who});
  }
  while (capacity.actor_piles < pile_count) plan.pile_places.push_back(capacity.actor_piles++);
  for (const DeclaredPile& pile : rules.piles) {
    plan.pile_places.push_back(place(pile.scope, capacity.actor_piles, capacity.shared_piles));
  }
  capacity.shared_piles = std::max(capacity.shared_piles, 1);  // A row has a last pile.
}

bool moves_this(const Code& code, Effect effect) {
  for (std::uint32_t at = effect.begin; at < effect.end; ++at) {
    const Statement& statement = code.statements[at];
    if (statement.verb == Verb::move && code.moves[statement.id].pick == Move::Pick::this_copy)
      return true;
  }
  return false;
}

/// A card with rules that moves `this` must be told from other copies of its kind.
bool needs_record(const Ruleset& rules, const CardKind& card) {
  bool moves = false;
  for (const RuleId id : card.rules) moves |= moves_this(rules.code, rules.rules[id].effect);
  for (const Play& play : card.plays)
    moves |= !card.rules.empty() && moves_this(rules.code, play.effect);
  return moves || card.charges > 0 || (card.karta && card.karta->shield > 0);
}

int starting_cards(const Ruleset& rules, ActorId id) {
  const ActorKind& actor = rules.actors[id];
  std::size_t count = actor.equipped.size();
  for (const auto& tier : actor.tiers) count += tier.size();
  for (const DeclaredPile& pile : rules.piles) {
    const bool has_one = pile.scope == Scope::actor && rules.casts[pile.who].sides[id] != 0;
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
  if (plan.summons) grow(capacity.slots, or_limit(rules.capacity.actors, limits::actors_in_play));
  if (growth.actors_gain) {
    grow(capacity.actor_cards, or_limit(rules.capacity.cards, limits::cards_per_actor));
  } else {
    // No effect needs the room, but a card that is moved by hand may.
    capacity.actor_cards = std::max<int>(capacity.actor_cards, rules.capacity.cards);
  }
  if (growth.shared_piles_gain) grow(capacity.shared_cards, limits::shared_cards);

  if (std::find(plan.has_record.begin(), plan.has_record.end(), true) != plan.has_record.end()) {
    capacity.copies = in_game;
    grow(capacity.copies, capacity.slots * capacity.actor_cards + capacity.shared_cards);
  }

  // Round, turn, play; then a paused effect, a negation and its choice, or a rest and its choice.
  capacity.frames = plan.interrupts || is_on(rules, rules.rest_for) ? 6 : 3;
}

Salts salt_names(const Ruleset& rules) {
  Salts salts;
  for (const auto name : value_names) salts.values.push_back(salt(name));
  for (const auto name : pile_names) salts.piles.push_back(salt(name));
  for (const auto& word : rules.words) salts.words.push_back(salt(word));
  const auto add = [](const auto& things, std::vector<std::uint64_t>& to) {
    for (const auto& thing : things) to.push_back(salt(thing.id));
  };
  add(rules.sides, salts.sides);
  add(rules.actors, salts.actors);
  add(rules.cards, salts.cards);
  add(rules.abilities, salts.abilities);
  add(rules.tracks, salts.values);
  add(rules.piles, salts.piles);
  add(rules.missions, salts.missions);
  return salts;
}

}  // namespace

Ruleset compile(Design design, ShortCuts short_cuts) {
  Ruleset rules(std::move(design));
  Plan& plan = rules.plan;
  const Growth growth = survey_effects(rules, plan);
  gather_audiences(rules, plan);
  place_tracks_and_piles(rules, plan);
  for (const CardKind& card : rules.cards) plan.has_record.push_back(needs_record(rules, card));
  size_table(rules, growth, plan);
  plan.salts = salt_names(rules);
  plan.formulas = no_formulas(rules);
  plan.card_terms.resize(rules.cards.size());
  plan.ability_terms.resize(rules.abilities.size());
  if (short_cuts == ShortCuts::all) find_short_cuts(rules, plan);
  return rules;
}

}  // namespace attrition::engine

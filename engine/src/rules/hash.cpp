#include "rules/hash.hpp"

#include <bit>

#include "rules/legal.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/keywords.hpp"
#include "rules/mechanics/phases.hpp"
#include "rules/values.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

template <class Number>
constexpr std::uint64_t weigh(std::uint64_t name, Number number) {
  return name * static_cast<std::uint64_t>(static_cast<std::int64_t>(number));
}

// Named here, so that they are worked out while compiling.
namespace names {
constexpr std::uint64_t round = salt("round"), out = salt("out"), to_act = salt("to_act"),
                        winner = salt("winner"), wear = salt("wear"), charges = salt("charges"),
                        once = salt("once"), changes = salt("changes"),
                        face_down = salt("face_down"), phase = salt("phase"),
                        silenced = salt("silenced"), boost = salt("boost"), delay = salt("delay");
}  // namespace names

std::uint64_t name_of(const Game& game, Card card) {
  const std::uint64_t kind = game.rules.plan.salts.cards[game.kind_of(card)];
  const Copy* copy = game.copy_of(card);
  if (copy == nullptr) return kind;
  const Plan& plan = game.rules.plan;
  std::uint64_t sum = kind + weigh(names::wear, copy->wear) + weigh(names::charges, copy->charges) +
                      weigh(names::face_down, copy->face_down);
  if (plan.copies.changes == 0) return sum;
  sum += weigh(names::changes, change_of(game, card, plan.copies.cost));
  for (std::size_t value = 0; value < plan.copies.values.size(); ++value)
    sum += weigh(plan.salts.card_values[value], change_of(game, card, plan.copies.values[value]));
  return sum;
}

std::uint64_t hash_pile(const Game& game, Pile pile, std::span<const Card> cards) {
  const Salts& salts = game.rules.plan.salts;
  std::uint64_t sequence = 0;
  const auto add = [&](std::uint64_t name) {
    sequence = std::rotl(sequence, 23) * golden_step + name;
  };
  if (game.copies_used == 0) {
    for (const Card card : cards) add(salts.cards[static_cast<CardId>(card)]);
  } else {
    for (const Card card : cards) add(name_of(game, card));
  }
  return sequence * salts.piles[static_cast<int>(pile)];
}

/// The ruleset's own tracks and piles of one scope, for one owner.
std::uint64_t hash_declared(const Game& game, Scope scope, std::uint8_t owner) {
  const Plan& plan = game.rules.plan;
  std::uint64_t sum = 0;
  for (const Value track : plan[scope].tracks)
    sum += weigh(plan.salts.values[static_cast<int>(track)], track_cell(game, track, owner));
  for (const Pile pile : plan[scope].piles)
    sum += hash_pile(game, pile, cards_at(game, {pile, owner}));
  return sum;
}

std::uint64_t hash_spent_rules(const Game& game, Slot slot) {
  std::uint64_t sum = 0;
  std::uint64_t name = names::once;
  for (const std::uint32_t bits : game.spent_rules(slot)) sum += weigh(name *= golden_step, bits);
  return sum;
}

std::uint64_t hash_actor(const Game& game, Slot slot, bool is_to_act) {
  const Salts& salts = game.rules.plan.salts;
  const Actor& actor = game.actor(slot);
  std::uint64_t sum = name_salt(game, slot) + salts.sides[actor.side] +
                      weigh(names::out, !game.alive(slot)) + weigh(names::to_act, is_to_act);
  for (int value = 0; value < value_count; ++value)
    sum += weigh(salts.values[value], actor.values[value]);
  const int piles = game.row(slot).all().empty() ? 0 : pile_count;
  for (int pile = 0; pile < piles; ++pile) {
    const std::span<const Card> cards = game.cards(slot, static_cast<Pile>(pile));
    if (!cards.empty()) sum += hash_pile(game, static_cast<Pile>(pile), cards);
  }
  const std::vector<AbilityId>& abilities = game.kind(slot).abilities;
  for (std::size_t index = 0; index < abilities.size(); ++index) {
    sum += weigh(salts.abilities[abilities[index]], game.ability_uses(slot)[index]);
  }
  for (KeywordId id = 0; const std::uint64_t name : salts.keywords)
    sum += weigh(name, keyword_number(game, slot, id++));
  if (game.rules.plan.capacity.extras) sum += weigh(names::silenced, game.extras(slot).is_silenced);
  return mix(sum + hash_declared(game, Scope::actor, slot) + hash_spent_rules(game, slot));
}

}  // namespace

ATTRITION_FLATTEN std::uint64_t hash(const Game& game) {
  const Salts& salts = game.rules.plan.salts;
  std::uint64_t sum = weigh(names::round, game.round) + hash_declared(game, Scope::game, 0) +
                      hash_spent_rules(game, nobody);
  const Slot asked = to_act(game);
  // How long a unit that has left keeps its seat is no part of the rules.
  const Slots gone = game.units() & ~game.living;
  for (const Slot slot : game.seats()) {
    if (!holds(gone, slot)) sum += hash_actor(game, slot, slot == asked);
  }
  if (const std::optional<PhaseId> phase = current_phase(game))
    sum += weigh(names::phase, *phase + 1);
  for (const Boost& boost : game.boosts()) sum += weigh(names::boost, boost.amount);
  sum += weigh(names::delay, game.delay_count());
  for (SideId id = 0; id < game.side_count(); ++id) {
    std::uint64_t side =
        hash_declared(game, Scope::side, id) + weigh(names::winner, game.result.winner == id);
    if (!salts.missions.empty()) side += salts.missions[game.side(id).mission];
    sum += mix(side * salts.sides[id]);
  }
  if (const Hooks* hooks = game.rules.plan.hooks) sum += hooks->hash(game);
  if (game.over()) sum += salts.words[static_cast<int>(game.result.cause)];
  return mix(sum);
}

}  // namespace attrition::engine

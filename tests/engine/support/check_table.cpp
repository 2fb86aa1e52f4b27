#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "rules/values.hpp"
#include "state/piles.hpp"
#include "support/checks.hpp"

namespace attrition::test {
namespace {

using namespace engine;

/// Copies, by CardId.
using Census = std::vector<int>;

Census census_of(const engine::Game& game) {
  Census census(game.rules.cards.size());
  std::set<Card> recorded;
  each_spot(game, [&](Spot spot) {
    for (const Card card : cards_at(game, spot)) {
      ++census.at(game.kind_of(card));
      require(game.copy_of(card) == nullptr || recorded.insert(card).second,
              "a copy is in one place only");
    }
  });
  return census;
}

/// Slots by the actor's name, since a slot can pass to another.
std::map<std::pair<ActorId, int>, Slot> roster_of(const engine::Game& game) {
  std::map<std::pair<ActorId, int>, Slot> roster;
  for (const Slot slot : game.seats()) {
    require(roster.emplace(std::pair(game.actor(slot).kind, game.actor(slot).copy), slot).second,
            "no two actors have one name");
  }
  return roster;
}

void add_starting_cards(const engine::Game& game, Slot slot, Census& census) {
  if (game.kind(slot).is_unit()) return;
  for (const auto& tier : game.kind(slot).tiers) {
    for (const CardId card : tier) ++census[card];
  }
  for (const CardId card : game.kind(slot).equipped) ++census[card];
  for (const DeclaredPile& pile : game.rules.piles) {
    if (pile.scope != Scope::actor || !game.in_set(pile.who, slot)) continue;
    for (const CardId card : pile.cards) ++census[card];
  }
}

}  // namespace

void check_cards_are_conserved(const engine::Game& before, const engine::Game& after,
                               const Log& log) {
  const Census found = census_of(after);
  Census expected = census_of(before);
  const auto earlier = roster_of(before);
  const auto later = roster_of(after);

  // There is no telling what a cut log left out, or what an actor held when it fell and left.
  if (log.allowance <= 0) return;
  for (const Event& event : log.events) {
    if (event.type == Event::Type::create) ++expected[event.card];
    if (event.type == Event::Type::out && !later.contains({event.actor.kind, event.actor.copy}))
      return;
  }
  for (const auto& [name, slot] : earlier) {
    if (later.contains(name)) continue;
    for (const Card card : before.row(slot).all()) --expected[before.kind_of(card)];
  }
  for (const auto& [name, slot] : later) {
    if (!earlier.contains(name)) add_starting_cards(after, slot, expected);
  }
  require(found == expected, "cards are conserved");
}

void check_values_are_in_bounds(const engine::Game& game) {
  const bool settled = game.top_if<TurnFrame>() != nullptr;
  const int values = value_count + static_cast<int>(game.rules.tracks.size());
  for (const Slot slot : game.seats()) {
    const Actor& actor = game.actor(slot);
    for (int value = 0; value < values; ++value) {
      require(std::abs(value_of(game, slot, static_cast<Value>(value))) <= limits::stored,
              "stored values saturate");
    }
    require(actor[Value::armor] >= 0 && actor[Value::mana] >= 0, "armor and mana are at least 0");
    if (game.alive(slot)) {
      require(actor[Value::hp] <= actor[Value::max_hp], "hp is at most max_hp");
      require(!settled || actor[Value::hp] > 0, "the fallen are out before anyone acts");
    } else {
      require(actor[Value::hp] >= 0, "an actor that is out has no negative hp");
    }
    require(game.count(slot, Pile::playing) == 0 || !(settled || game.over()),
            "a played card reaches a pile");
  }
}

}  // namespace attrition::test

#pragma once

#include "bots/actor_comparison.hpp"
#include "bots/worths.hpp"

// The parts of an actor's standing that come of its cards.

namespace attrition::engine {

/// Of its piles, of the turns that they will last it, and of its stats, which Karta add to.
Worth of_cards(const Game& game, const Worths& worths, Slot slot);

/// Whether `of_cards` reads the same values for both, besides the piles and the actor's keys.
inline bool has_same_card_values(const ActorComparison& actor) {
  return actor
      .same<Value::strength, Value::spirit, Value::speed, Value::fatigue, Value::reshuffles>();
}

/// Whether the keys that `of_cards` reads for such an actor are all constants.
bool has_constant_card_keys(const ActorKind& kind);

/// Of the rules and shields of those that are active or equipped.
Worth of_cards_in_play(const Game& game, const Worths& worths, Slot slot);

}  // namespace attrition::engine

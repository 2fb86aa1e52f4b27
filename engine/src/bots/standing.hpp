#pragma once

#include <array>

#include "bots/worths.hpp"
#include "machine/evaluator.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {

/// How well placed a side is: what it has, less what the others have.
Worth standing(const Game& game, const Worths& worths, SideId side);

/// A position that others are reached from. It keeps what each actor there is worth, since an
/// action leaves most actors alone, and the cards of nearly all.
class Baseline {
 public:
  /// Gives the side's standing. The game and the worths must stay as they are while this is used.
  Worth measure(const Game& game, const Worths& worths, SideId side);
  /// The same, where the actors are as in another baseline but for the order of their piles, and
  /// but for those that are `different`.
  Worth measure(const Game& game, const Baseline& other, Slots different);

  /// The same side's standing in any other position.
  [[nodiscard]] Worth standing_in(const Game& game) const;

 private:
  struct OfActor {
    Worth cards;
    Worth total;  ///< To the side.
  };

  Worth measure_the_rest(const Game& game);

  const Game* game_ = nullptr;
  const Worths* worths_ = nullptr;
  SideId side_ = 0;
  Slots measured_ = 0;      ///< Those whose worth depends on nothing but themselves.
  Slots using_copies_ = 0;  ///< Those of them with cards in play that may have records.
  std::array<OfActor, limits::actors_in_play> actors_;  ///< Set only for those measured.
};

/// What the side has of whatever decides the game when time is called.
Worth points_of(const Game& game, const Worths& worths, SideId side);

/// 1 once the side has got what it wants, -1 once it cannot, and otherwise 0.
inline int outcome(const Game& game, const Worths& worths, SideId side) {
  if (!game.over()) return 0;
  if (worths.ambition == Ambition::prolong) return -1;
  if (game.result.winner != no_side) return game.result.winner == side ? 1 : -1;
  return game.side_count() == 1 && game.living == 0 ? -1 : 0;
}

/// The side's `goal` just now; 0 if it has none, or is only out to prolong the game.
/// A side with nobody left has done as badly as it can.
inline std::int32_t goal_of(const Game& game, const Worths& worths, SideId side) {
  const auto& goal = game.rules.sides[side].goal;
  if (!goal || worths.ambition == Ambition::prolong) return 0;
  const Slot leader = game.first_of(game.living_of(side));
  return leader == nobody ? -limits::stored : saturate(read(game, *goal, leader), limits::stored);
}

/// How much more an actor has to spend this turn. That will not keep, so it is no part of its
/// standing.
inline Worth income_of(const Game& before, const Game& after, const Worths& worths, Slot slot) {
  Worth points = 0;
  for (const Value purse : worths.purses)
    points += value_of(after, slot, purse) - value_of(before, slot, purse);
  return purse_worth * points;
}

}  // namespace attrition::engine

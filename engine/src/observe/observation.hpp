#pragma once

#include <cstdint>
#include <vector>

#include "state/game.hpp"

namespace attrition::engine {

/// What one side knows of a game, and nothing more. Bots and previews get only this, so changing a
/// hidden card, a hidden mission or a future roll cannot change what they do.
///
/// A side is taken to know every deck list, and so which cards are somewhere among an actor's
/// hidden piles, but not where. It remembers no card that has gone back into hiding.
class Observation {
 public:
  /// Of no game yet; it allocates once, here.
  explicit Observation(const Ruleset& rules);
  Observation(const Game& game, SideId side);

  /// `side` may be `no_side`, for an onlooker.
  void observe(const Game& game, SideId side);

  [[nodiscard]] SideId side() const { return side_; }
  [[nodiscard]] const Ruleset& rules() const { return known_.rules; }

  /// Makes `game` one of the games that this could be, with hidden things and luck from `seed`.
  void sample(Game& game, std::uint64_t seed) const;

  /// The kinds in a pile, sorted, if the side can work them out, as for its own deck; else empty.
  [[nodiscard]] std::vector<CardId> contents(Spot spot) const;

 private:
  /// The hidden cards of one pile, and the pool of cards that they are indistinguishable from.
  struct Stretch {
    int pool = 0;
    Spot spot;
    int first = 0;
    int size = 0;
  };

  [[nodiscard]] Sides eyes() const { return side_ != no_side ? only_side(side_) : all_sides; }
  void find_stretches();
  void forget_cards_in_passing();
  [[nodiscard]] int pool_of(Spot spot) const;
  template <class Arrange>
  void rearrange(Game& game, Arrange arrange) const;
  void deal_missions(Game& game, std::uint64_t seed) const;

  Game known_;  ///< Its hidden cards are sorted within their pools, and it has no seed.
  SideId side_ = 0;
  bool one_pool_ = false;           ///< Cards can pass unseen from one owner to another.
  bool moves_unseen_ = false;       ///< An effect can move a card from one hidden place to another.
  std::vector<bool> apart_;         ///< By Pile: no card enters or leaves it unseen.
  std::vector<Stretch> stretches_;  ///< By pool.
  mutable std::vector<Card> pool_;
};

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <span>

#include "game/game.hpp"
#include "ruleset/mix.hpp"

namespace attrition::engine {

/// SplitMix64.
class Generator {
 public:
  explicit constexpr Generator(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return mix(state_ += golden_step); }
  /// From 0 to `bound - 1`, with a bias of at most one part in 2^32.
  constexpr std::uint32_t below(std::uint32_t bound) {
    const std::uint64_t word = next();
    return static_cast<std::uint32_t>(
        ((word >> 32) * bound + ((word & 0xffffffff) * bound >> 32)) >> 32);
  }

 private:
  std::uint64_t state_;
};

/// Stands in for chance, so that a test can script it and a search can enumerate it. It is offered
/// each possible outcome once, whatever its weight, and is not asked when there is only one.
class Oracle {
 public:
  virtual ~Oracle() = default;
  /// From 0 to `outcomes - 1`.
  virtual std::uint32_t decide(std::uint32_t outcomes) = 0;
};

/// One occasion of chance. Its outcome depends only on the seed, the actor's name, the purpose and
/// how often that actor has drawn for that purpose, so two variants on one seed meet the same luck.
class Luck {
 public:
  /// `actor` may be `nobody`.
  Luck(Game& game, Slot actor, Purpose purpose);

  std::uint32_t below(std::uint32_t bound);
  /// With an oracle, outcome 1 is success.
  bool chance(std::int32_t successes, std::int32_t in);
  /// An index into `weights`, or -1 if none is positive.
  int weighted(std::span<const std::int32_t> weights);
  /// One of `cards`, which must not be empty.
  Card card(std::span<const Card> cards);
  /// Sorts by a hash of each card and copy, so that adding a card leaves the others in their order.
  void shuffle(std::span<Card> cards);

 private:
  const Game& game_;
  Generator generator_;
};

}  // namespace attrition::engine

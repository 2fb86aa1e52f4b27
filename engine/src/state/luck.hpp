#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "ruleset/mix.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// SplitMix64.
class Generator {
 public:
  explicit constexpr Generator(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return mix(state_ += golden_step); }
  /// From 0 to `bound - 1`, with a bias of at most one part in 2^32.
  constexpr std::uint32_t below(std::uint32_t bound) {
    const std::uint64_t word = next();
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)
    return static_cast<std::uint32_t>(__uint128_t{word} * bound >> 64);
#else
    // The same product, in halves: WebAssembly would call a library for the wide one.
    return static_cast<std::uint32_t>(
        ((word >> 32) * bound + ((word & 0xffffffff) * bound >> 32)) >> 32);
#endif
  }

 private:
  std::uint64_t state_;
};

/// A hash of an actor's name, such as `orc#2`, which does not depend on its seat.
inline std::uint64_t name_salt(const Game& game, Slot slot) {
  const Actor& actor = game.actor(slot);
  return game.rules.plan.salts.actors[actor.kind] + actor.copy * golden_step;
}

/// Stands in for chance, so that a test can script it and a search can enumerate it. It is offered
/// each possible outcome once, whatever its weight, and is not asked when there is only one.
class Oracle {
 public:
  virtual ~Oracle() = default;
  /// From 0 to `outcomes - 1`.
  virtual std::uint32_t decide(std::uint32_t outcomes) = 0;
};

/// One random event, such as a shuffle or a roll. Its outcome depends only on the seed, the actor's
/// name, the purpose and how often that actor has drawn for that purpose, so two variants on one
/// seed meet the same luck.
class Luck {
 public:
  /// `actor` may be `nobody`.
  Luck(Game& game, Slot actor, Purpose purpose)
      : game_(game), oracle_(game.oracle), generator_(next_seed(game, actor, purpose)) {}

  [[nodiscard]] bool has_oracle() const { return oracle_ != nullptr; }

  std::uint32_t below(std::uint32_t bound) {
    if (has_oracle()) [[unlikely]]
      return bound > 1 ? oracle_->decide(bound) : 0;
    return generator_.below(bound);
  }
  /// With an oracle, outcome 1 is success.
  bool chance(std::int32_t successes, std::int32_t in) {
    if (successes <= 0 || successes >= in) return successes > 0;
    if (has_oracle()) [[unlikely]]
      return oracle_->decide(2) == 1;
    return generator_.below(in) < static_cast<std::uint32_t>(successes);
  }
  /// One of `count` options by `weight(index)`, or -1 if no weight is positive.
  template <class Weight>
  int weighted(int count, Weight weight) {
    // To an oracle all possible options are alike. The cap keeps the total within 32 bits.
    const std::int32_t cap = has_oracle() ? 1 : limits::stored;
    const auto share = [&](int index) { return std::clamp<std::int32_t>(weight(index), 0, cap); };
    std::int64_t total = 0;
    for (int index = 0; index < count; ++index) total += share(index);
    if (total == 0) return -1;
    std::int64_t lot = below(static_cast<std::uint32_t>(std::min<std::int64_t>(total, UINT32_MAX)));
    int index = 0;
    while ((lot -= share(index)) >= 0 && index + 1 < count) ++index;
    return index;
  }
  /// One of `cards`, which must not be empty.
  Card card(std::span<const Card> cards);
  /// Sorts by a hash of each card and copy, so that adding a card leaves the others in their order.
  void shuffle(std::span<Card> cards);

 private:
  /// Counts the occasion, and returns its seed.
  static std::uint64_t next_seed(Game& game, Slot slot, Purpose purpose);

  const Game& game_;
  Oracle* oracle_;
  Generator generator_;
};

}  // namespace attrition::engine

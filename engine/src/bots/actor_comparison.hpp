#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "state/game.hpp"

namespace attrition::engine {

/// Tells what is the same about the actor in one slot of two positions. It compares 16 bytes at a
/// time, and so takes in a few that lie nearby: it may miss a likeness, but never a difference.
class ActorComparison {
 public:
  ActorComparison(const Game& now, const Game& then, Slot slot)
      : now_(now), then_(then), slot_(slot) {}

  /// Its built-in piles, card for card.
  [[nodiscard]] bool same_piles() const {
    if (!now_.row(slot_).has_same_sizes(then_.row(slot_))) return false;
    const std::span<const Card> cards = now_.row(slot_).from_to(Pile::lost, Pile::deck);
    if (cards.empty()) return true;
    const Card* const others = then_.row(slot_).all().data();
    Block differences{};
    // From the end, since what lies after the cards is stale.
    for (auto end = std::ssize(cards); end > 0; end -= block_of<Card>)
      differences |=
          load(cards.data() + end - block_of<Card>) ^ load(others + end - block_of<Card>);
    return is_zero(differences);
  }

  /// Its role, values and tracks.
  [[nodiscard]] bool same_numbers() const {
    const auto differences_at = [&](int place) {
      return load(now_.numbers(slot_) + place) ^ load(then_.numbers(slot_) + place);
    };
    Block differences{};
    for (int place = 0; place < value_count; place += block_of<std::int32_t>)
      differences |= differences_at(place);
    for (int place = -now_.rules.plan.capacity.actor_tracks; place < 0;
         place += block_of<std::int32_t>)
      differences |= differences_at(place);
    return is_zero(differences) && now_.actor(slot_).role == then_.actor(slot_).role;
  }

  /// Its role, and some of its values.
  template <Value... Values>
  [[nodiscard]] bool same() const {
    const Actor& now = now_.actor(slot_);
    const Actor& then = then_.actor(slot_);
    return ((now[Values] ^ then[Values]) | ...) == 0 && now.role == then.role;
  }

 private:
  using Block [[gnu::vector_size(16)]] = std::uint64_t;
  template <class Item>
  static constexpr int block_of = sizeof(Block) / sizeof(Item);

  static Block load(const void* bytes) {
    Block block;
    std::memcpy(&block, bytes, sizeof block);
    return block;
  }
  static bool is_zero(Block block) { return (block[0] | block[1]) == 0; }

  const Game& now_;
  const Game& then_;
  Slot slot_;
};

}  // namespace attrition::engine

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <type_traits>

#include "state/pieces.hpp"

namespace attrition::engine {

/// All the cards of one actor, or all the shared ones: a single row, cut into piles. A move within
/// the row cannot lose or duplicate a card, and a draw only shifts the cut between hand and deck.
///
/// A Pile here is a place in the row. For declared piles that is PilePlan::place; see piles.hpp.
template <class Item>
class RowOf {
 public:
  using Cut = std::conditional_t<std::is_const_v<Item>, const std::uint16_t, std::uint16_t>;

  /// How many cards may be read from the start of a pile, however short it is.
  static constexpr int window = 8;  // NOLINT(bugprone-dynamic-static-initializers): a constant.

  RowOf(Cut* cuts, Item* cards, int piles, int capacity)
      : cuts_(cuts), cards_(cards), last_(static_cast<Pile>(piles - 1)), capacity_(capacity) {}

  [[nodiscard]] int size(Pile pile) const { return end(pile) - begin(pile); }
  [[nodiscard]] bool full() const { return end(last_) == capacity_; }
  [[nodiscard]] std::span<Item> all() const { return {cards_, end(last_)}; }
  [[nodiscard]] std::span<Item> operator[](Pile pile) const { return from_to(pile, pile); }
  /// The cards of several piles that lie together.
  [[nodiscard]] std::span<Item> from_to(Pile first, Pile last) const {
    return {cards_ + begin(first), static_cast<std::size_t>(end(last) - begin(first))};
  }
  [[nodiscard]] bool is(const RowOf& other) const { return cuts_ == other.cuts_; }

  /// Of two actors' rows: whether each built-in pile is of the same size in both.
  [[nodiscard]] bool has_same_sizes(const RowOf& other) const {
    return std::memcmp(cuts_ + 1, other.cuts_ + 1, pile_count * sizeof(Cut)) == 0;
  }

  /// The front cards of `From` become the last of the pile before it.
  template <Pile From, Pile To>
  void pass(int count = 1) {
    static_assert(static_cast<int>(From) == static_cast<int>(To) + 1);
    begin(From) += count;
  }

  /// Brings the frontmost copy of a card to the front of its pile, and keeps the others in order.
  /// True if the pile certainly has no other copy, false if it may.
  bool bring_to_front(Pile pile, Card card) {
    Card* const cards = cards_ + begin(pile);
    const int count = size(pile);
    if (count > window) [[unlikely]] {
      Card* const found = std::find(cards, cards + count, card);
      std::copy_backward(cards, found, found + 1);
      *cards = card;
      return false;
    }

    // A branch on its position would mispredict, so the whole pile is compared and shifted at once.
    using Eight [[gnu::vector_size(16)]] = std::int16_t;
    Eight now;
    Eight shifted;
    std::memcpy(&now, cards, sizeof now);
    std::memcpy(&shifted, cards - 1, sizeof shifted);
    const unsigned copies = bits_of(now == static_cast<std::int16_t>(card)) & ~(~0U << count);
    static constexpr std::array<std::int16_t, 15> behind{0,  0,  0,  0,  0,  0,  0, 0,
                                                         -1, -1, -1, -1, -1, -1, -1};
    Eight stays;
    std::memcpy(&stays, behind.data() + 7 - __builtin_ctz(copies), sizeof stays);
    now = (now & stays) | (shifted & ~stays);
    std::memcpy(cards, &now, sizeof now);
    *cards = card;
    return (copies & (copies - 1)) == 0;
  }

  void move(Pile from, int index, Pile to, bool to_front = false) {
    const int source = begin(from) + index;
    const Card card = cards_[source];
    int destination = to_front ? begin(to) : end(to);
    if (destination > source) {
      std::copy(cards_ + source + 1, cards_ + destination--, cards_ + source);
    } else {
      std::copy_backward(cards_ + destination, cards_ + source, cards_ + source + 1);
    }
    cards_[destination] = card;
    shift_cuts(from, to, 1);
  }

  /// Moves a whole pile of an actor's to the end of another.
  void move_all(Pile from, Pile to) {
    const int count = size(from);
    if (count == 0) return;
    Card* const first = cards_ + begin(from);
    Card* const gap = cards_ + end(to);
    if (gap != first && gap != first + count) {
      std::array<Card, limits::cards_per_actor> moving;
      std::copy_n(first, count, moving.begin());
      if (gap > first) {
        std::copy_n(moving.begin(), count, std::copy(first + count, gap, first));
      } else {
        std::copy_backward(gap, first, first + count);
        std::copy_n(moving.begin(), count, gap);
      }
    }
    shift_cuts(from, to, count);
  }

  void remove(Pile pile, int index) {
    std::copy(cards_ + begin(pile) + index + 1, cards_ + end(last_), cards_ + begin(pile) + index);
    shift_cuts_after(pile, -1);
  }

  /// Makes room for some cards in a pile, and returns it. The row must be able to hold them.
  std::span<Card> make_room(Pile pile, std::size_t count, bool at_front = false) {
    Card* const gap = cards_ + (at_front ? begin(pile) : end(pile));
    std::copy_backward(gap, cards_ + end(last_), cards_ + end(last_) + count);
    shift_cuts_after(pile, static_cast<int>(count));
    return {gap, count};
  }

 private:
  /// A bit for each of eight comparisons, which come to 0 or -1.
  template <class Eight>
  static unsigned bits_of(Eight holds) {
#ifdef __SSE2__
    return __builtin_ia32_pmovmskb128(__builtin_ia32_packsswb128(holds, Eight{}));
#else
    using Bytes [[gnu::vector_size(8)]] = std::int8_t;
    const auto bytes = reinterpret_cast<std::uint64_t>(__builtin_convertvector(holds, Bytes));
    static_assert(std::endian::native == std::endian::little);
    return (bytes & 0x8040201008040201) * 0x0101010101010101 >> 56;
#endif
  }

  [[nodiscard]] Cut& begin(Pile pile) const { return cuts_[static_cast<int>(pile)]; }
  [[nodiscard]] Cut& end(Pile pile) const { return cuts_[static_cast<int>(pile) + 1]; }

  void shift_cuts(Pile from, Pile to, int count) {
    for (Cut* cut = &end(from); cut < &end(to); ++cut) *cut -= count;
    for (Cut* cut = &end(to); cut < &end(from); ++cut) *cut += count;
  }
  void shift_cuts_after(Pile pile, int count) {
    for (Cut* cut = &end(pile); cut <= &end(last_); ++cut) *cut += count;
  }

  Cut* cuts_;
  Item* cards_;
  Pile last_;
  int capacity_;
};

using Row = RowOf<Card>;
using ConstRow = RowOf<const Card>;

}  // namespace attrition::engine

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "ruleset/flat.hpp"
#include "state/row.hpp"

// What costs time in a playout is the branch that nobody can predict: how many cards, which kinds,
// where in the hand. These answer all three without one, by the numbers of a FlatDeck.

namespace attrition::engine {

/// The kinds in a hand, kept up to date as cards come and go.
class CountedHand {
 public:
  [[nodiscard]] CardMask kinds() const { return kinds_; }

  void add(unsigned kind) {
    ++copies_[kind];
    kinds_ |= CardMask{1} << kind;
  }

  void remove(unsigned kind) { kinds_ ^= CardMask{--copies_[kind] == 0} << kind; }

 private:
  CardMask kinds_ = 0;
  std::array<std::uint16_t, 64> copies_{};
};

/// The members of a CardMask in order, read off a table a byte at a time.
class KindList {
 public:
  KindList(CardMask kinds, std::size_t kinds_in_deck) {
    add_eight(kinds, 0);
    for (std::size_t first = 8; first < kinds_in_deck; first += 8) add_eight(kinds >> first, first);
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] unsigned operator[](std::uint32_t index) const { return kinds_[index]; }

 private:
  void add_eight(CardMask kinds, std::uint64_t first) {
    const std::uint64_t members = by_byte.members[kinds & 0xff] + first * 0x0101010101010101;
    std::memcpy(&kinds_[size_], &members, sizeof members);
    size_ += by_byte.sizes[kinds & 0xff];
  }

  struct Table {
    std::array<std::uint64_t, 256> members;
    std::array<std::uint8_t, 256> sizes;
  };
  static constexpr Table by_byte = [] {
    Table table{};
    for (unsigned byte = 0; byte < 256; ++byte) {
      for (std::uint64_t bit = 0; bit < 8; ++bit) {
        if ((byte >> bit & 1) != 0) table.members[byte] |= bit << 8 * table.sizes[byte]++;
      }
    }
    return table;
  }();

  std::array<std::uint8_t, 64> kinds_;
  std::uint32_t size_ = 0;
};

/// Brings the frontmost copy of a card to the front of a hand, and keeps the others in order.
/// It works on four cards to a word, and rewrites up to Row::window cards past the copy as they
/// were.
inline void bring_to_front(Card* hand, Card card) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t each_card = 0x0001000100010001;
  auto carried = static_cast<std::uint64_t>(card);
  for (std::uint64_t seeking = ~std::uint64_t{0}; seeking != 0;) {
    for (int word = 0; word < Row::window / 4; ++word, hand += 4) {
      std::uint64_t four = 0;
      std::memcpy(&four, hand, sizeof four);
      const std::uint64_t unlike = four ^ static_cast<std::uint64_t>(card) * each_card;
      const std::uint64_t found = (unlike - each_card) & ~unlike & each_card << 15;
      const std::uint64_t up_to_it = (found ^ (found - 1)) & seeking;
      const std::uint64_t shifted = (four & ~up_to_it) | ((four << 16 | carried) & up_to_it);
      std::memcpy(hand, &shifted, sizeof shifted);
      carried = four >> 48;
      seeking &= std::uint64_t{found != 0} - 1;
    }
  }
}

}  // namespace attrition::engine

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

// What every yardstick is built from: chance, piles and hit points.

namespace attrition::bench {

/// SplitMix64, the generator that the engine uses.
class Random {
 public:
  /// From 0 to `bound - 1`.
  int below(unsigned bound) {
    std::uint64_t word = state_ += 0x9e3779b97f4a7c15;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return static_cast<int>(((word ^ word >> 31) >> 32) * bound >> 32);
  }

 private:
  std::uint64_t state_ = 0;
};

/// The members of a set of small numbers in order, four bits each.
struct Members {
  int operator[](int index) const { return static_cast<int>(packed >> 4 * index & 15); }

  std::uint64_t packed = 0;
  int size = 0;
};

inline constexpr auto members_of_byte = [] {
  std::array<Members, 256> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    for (std::uint64_t bit = 0; bit < 8; ++bit) {
      if ((set >> bit & 1) != 0) table[set].packed |= bit << 4 * table[set].size++;
    }
  }
  return table;
}();

/// For a mask of the numbers below `Bound`, which is at most 16.
template <int Bound>
Members members_of(unsigned set) {
  if constexpr (Bound <= 8) return members_of_byte[set];
  const Members& low = members_of_byte[set & 255];
  const Members& high = members_of_byte[set >> 8];
  return {low.packed | (high.packed | 0x88888888) << 4 * low.size, low.size + high.size};
}

/// Cards in no order: up to 15 copies each of `Kinds` kinds.
template <int Kinds>
struct Pile {
  [[nodiscard]] constexpr int copies(int kind) const {
    return static_cast<int>(counts >> 4 * kind & 15);
  }

  constexpr void add(int kind) {
    counts += std::uint64_t{1} << 4 * kind;
    kinds |= 1U << kind;
    ++size;
  }

  int remove(int kind) {
    counts -= std::uint64_t{1} << 4 * kind;
    kinds ^= static_cast<unsigned>(copies(kind) == 0) << kind;
    --size;
    return kind;
  }

  void add_all(const Pile& other) {
    counts += other.counts;
    kinds |= other.kinds;
    size += other.size;
  }

  /// As a random player chooses: each kind is one action, however many copies it has.
  int remove_chosen(Random& random) {
    const Members choices = members_of<Kinds>(kinds);
    return remove(choices[random.below(choices.size)]);
  }

  /// As chance picks: each copy is as likely as any other.
  int remove_random(Random& random) {
    int index = random.below(size);
    int picked = 0;
    for (int kind = 0; kind < Kinds - 1; ++kind) picked += (index -= copies(kind)) >= 0 ? 1 : 0;
    return remove(picked);
  }

  std::uint64_t counts = 0;  ///< Four bits for each kind.
  unsigned kinds = 0;        ///< A bit for each kind that is present.
  int size = 0;
};

struct Fighter {
  /// Uses up armor, and returns what is left of the hit.
  int absorb(int damage) {
    const int absorbed = std::min(damage, armor);
    armor -= absorbed;
    return damage - absorbed;
  }

  void take(int damage) { hp -= absorb(damage); }
  void heal(int amount, int max_hp) { hp = std::min(hp + amount, max_hp); }

  int hp = 0;
  int armor = 0;
};

}  // namespace attrition::bench

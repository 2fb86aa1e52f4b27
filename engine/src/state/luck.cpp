#include "state/luck.hpp"

#include <array>
#include <cstring>

#include "ruleset/sorting.hpp"

namespace attrition::engine {
namespace {

constexpr std::uint32_t index_bits = 11;
constexpr std::uint32_t index_mask = (1U << index_bits) - 1;
constexpr std::size_t largest_pile = std::size_t{1} << index_bits;
static_assert(limits::cards_per_actor <= largest_pile && limits::shared_cards <= largest_pile);

/// The index of one of the cards that differ from all before them, as the oracle decides.
std::size_t decide_among_distinct(Oracle& oracle, std::span<const Card> cards) {
  const auto is_new = [&](std::size_t index) {
    return std::find(cards.begin(), cards.end(), cards[index]) ==
           cards.begin() + static_cast<std::ptrdiff_t>(index);
  };
  std::uint32_t distinct = 0;
  for (std::size_t index = 0; index < cards.size(); ++index) distinct += is_new(index) ? 1 : 0;
  std::uint32_t left = distinct > 1 ? oracle.decide(distinct) : 0;
  std::size_t index = 0;
  while (!is_new(index) || left-- > 0) ++index;
  return index;
}

using FourKeys [[gnu::vector_size(16)]] = std::int32_t;
/// For a deck of usual size, counting the smaller keys has no branches and beats a sort. The keys
/// must be padded to a multiple of `AtOnce`.
template <std::size_t AtOnce>
void order_by_counting(std::span<Card> cards, const std::int32_t* keys, const Card* before) {
  for (std::size_t first = 0; first < cards.size(); first += AtOnce) {
    std::array<FourKeys, AtOnce / 4> own;
    std::array<FourKeys, AtOnce / 4> smaller{};
    std::memcpy(own.data(), keys + first, sizeof own);
    for (const std::int32_t other : std::span(keys, cards.size())) {
      // A comparison of vectors gives -1 where it holds.
      for (std::size_t four = 0; four < own.size(); ++four) smaller[four] -= other < own[four];
    }
    std::array<std::int32_t, AtOnce> ranks;
    std::memcpy(ranks.data(), smaller.data(), sizeof ranks);
    const std::size_t count = std::min(AtOnce, cards.size() - first);
    for (std::size_t index = 0; index < count; ++index) cards[ranks[index]] = before[first + index];
  }
}

}  // namespace

std::uint64_t Luck::next_seed(Game& game, Slot slot, Purpose purpose) {
  const auto stream = static_cast<std::size_t>(purpose);
  const std::uint64_t occurrence = (slot == nobody ? game.luck : game.actor(slot).luck)[stream]++;
  const std::uint64_t name = slot == nobody ? 0 : name_salt(game, slot);
  return mix(mix(game.seed + name) + (occurrence << 8 | stream));
}

Card Luck::card(std::span<const Card> cards) {
  if (has_oracle()) return cards[decide_among_distinct(*oracle_, cards)];
  return cards[generator_.below(static_cast<std::uint32_t>(cards.size()))];
}

[[gnu::noinline]] void Luck::shuffle(std::span<Card> cards) {
  if (game_.oracle != nullptr) {
    for (std::size_t top = 0; top < cards.size(); ++top) {
      const auto rest = cards.subspan(top);
      const auto picked =
          rest.begin() + static_cast<std::ptrdiff_t>(decide_among_distinct(*game_.oracle, rest));
      std::rotate(rest.begin(), picked, picked + 1);
    }
    return;
  }

  if (cards.size() < 2) return;

  // The low bits of a key are the card's old position, so no two are equal and any sort agrees.
  const std::uint64_t stream = generator_.next();
  const std::size_t size = cards.size();
  assert(size <= largest_pile);
  std::array<std::uint16_t, limits::card_kinds> copies_seen;
  std::array<std::int32_t, largest_pile> keys;
  std::array<Card, largest_pile> before;
  for (const Card card : cards) copies_seen[game_.kind_of(card)] = 0;
  for (std::size_t index = 0; index < size; ++index) {
    const CardId kind = game_.kind_of(cards[index]);
    const std::uint64_t name =
        game_.rules.plan.salts.cards[kind] + copies_seen[kind]++ * golden_step;
    keys[index] = static_cast<std::int32_t>((mix(stream + name) & ~index_mask) | index);
    before[index] = cards[index];
  }

  if (size <= 64) {
    std::fill_n(keys.begin() + static_cast<std::ptrdiff_t>(size), 24, 0);
    const auto order = size <= 4                 ? order_by_counting<4>
                       : size <= 8               ? order_by_counting<8>
                       : size <= 12              ? order_by_counting<12>
                       : size <= 16 || size > 24 ? order_by_counting<16>
                                                 : order_by_counting<24>;
    return order(cards, keys.data(), before.data());
  }
  sort_range(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(size));
  for (std::size_t index = 0; index < size; ++index)
    cards[index] = before[keys[index] & index_mask];
}

}  // namespace attrition::engine

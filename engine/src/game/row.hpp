#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "game/pieces.hpp"

namespace attrition::engine {

/// All the cards of one actor, or all the shared ones: a single row, cut into piles. Pile `p` runs
/// from `cuts[p]` to `cuts[p + 1]`. A move within the row cannot lose or duplicate a card, and a
/// draw only shifts the cut between hand and deck.
class Row {
 public:
  Row(std::uint16_t* cuts, Card* cards, int piles, int capacity)
      : cuts_(cuts), cards_(cards), piles_(piles), capacity_(capacity) {}

  [[nodiscard]] int size(int pile) const { return cuts_[pile + 1] - cuts_[pile]; }
  [[nodiscard]] bool full() const { return cuts_[piles_] == capacity_; }
  [[nodiscard]] std::span<Card> all() const { return {cards_, cuts_[piles_]}; }
  [[nodiscard]] std::span<Card> operator[](int pile) const {
    return {cards_ + cuts_[pile], cards_ + cuts_[pile + 1]};
  }
  [[nodiscard]] bool is(const Row& other) const { return cuts_ == other.cuts_; }

  /// The front card of `pile` becomes the last of the pile before it.
  void pass_back(int pile) { ++cuts_[pile]; }

  void move(int from, int index, int to, bool to_front) {
    const int source = cuts_[from] + index;
    const Card card = cards_[source];
    int destination = cuts_[to_front ? to : to + 1];
    if (destination > source) {
      std::copy(cards_ + source + 1, cards_ + destination--, cards_ + source);
    } else {
      std::copy_backward(cards_ + destination, cards_ + source, cards_ + source + 1);
    }
    cards_[destination] = card;
    for (int pile = from + 1; pile <= to; ++pile) --cuts_[pile];
    for (int pile = to + 1; pile <= from; ++pile) ++cuts_[pile];
  }

  void remove(int pile, int index) {
    move(pile, index, piles_ - 1, false);
    --cuts_[piles_];
  }

  /// The row must not be full.
  void insert(int pile, Card card, bool at_front) {
    cards_[cuts_[piles_]++] = card;
    move(piles_ - 1, size(piles_ - 1) - 1, pile, at_front);
  }

  [[nodiscard]] bool can_append(int pile, std::size_t count) const {
    return pile == piles_ - 1 && cuts_[piles_] + static_cast<int>(count) <= capacity_;
  }

  /// Adds plain copies to the last pile, which takes no shifting.
  void append(std::span<const CardId> kinds) {
    std::transform(kinds.begin(), kinds.end(), cards_ + cuts_[piles_],
                   [](CardId kind) { return static_cast<Card>(kind); });
    cuts_[piles_] += kinds.size();
  }

 private:
  std::uint16_t* cuts_;
  Card* cards_;
  int piles_;
  int capacity_;
};

}  // namespace attrition::engine

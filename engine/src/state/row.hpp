#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "state/pieces.hpp"

namespace attrition::engine {

/// All the cards of one actor, or all the shared ones: a single row, cut into piles. A move within
/// the row cannot lose or duplicate a card, and a draw only shifts the cut between hand and deck.
///
/// A Pile here is a place in the row. For declared piles that is Plan::pile_places; see piles.hpp.
class Row {
 public:
  /// How many cards past the end of a pile may be read, so that a hand is scanned without a branch.
  static constexpr int window = 8;

  Row(std::uint16_t* cuts, Card* cards, int piles, int capacity)
      : cuts_(cuts), cards_(cards), last_(static_cast<Pile>(piles - 1)), capacity_(capacity) {}

  [[nodiscard]] int size(Pile pile) const { return end(pile) - begin(pile); }
  [[nodiscard]] bool full() const { return end(last_) == capacity_; }
  [[nodiscard]] std::span<Card> all() const { return {cards_, end(last_)}; }
  [[nodiscard]] std::span<Card> operator[](Pile pile) const {
    return {cards_ + begin(pile), cards_ + end(pile)};
  }
  [[nodiscard]] bool is(const Row& other) const { return cuts_ == other.cuts_; }

  /// The front card of `From` becomes the last of the pile before it.
  template <Pile From, Pile To>
  void pass() {
    static_assert(static_cast<int>(From) == static_cast<int>(To) + 1);
    ++begin(From);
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

  /// Moves a whole pile to the end of another.
  void move_all(Pile from, Pile to) {
    const int count = size(from);
    const int middle = to > from ? end(from) : begin(from);
    std::rotate(cards_ + std::min(begin(from), end(to)), cards_ + middle,
                cards_ + std::max(end(from), end(to)));
    shift_cuts(from, to, count);
  }

  void remove(Pile pile, int index) {
    move(pile, index, last_);
    --end(last_);
  }

  /// The row must not be full.
  void insert(Pile pile, Card card, bool at_front) {
    cards_[end(last_)++] = card;
    move(last_, size(last_) - 1, pile, at_front);
  }

  /// Adds plain copies at the end of a pile. The row must have room.
  void append(Pile pile, std::span<const CardId> kinds) {
    Card* const gap = cards_ + end(pile);
    std::copy_backward(gap, cards_ + end(last_), cards_ + end(last_) + kinds.size());
    std::transform(kinds.begin(), kinds.end(), gap, [](CardId kind) { return Card{kind}; });
    for (std::uint16_t* cut = &end(pile); cut <= &end(last_); ++cut) *cut += kinds.size();
  }

 private:
  [[nodiscard]] std::uint16_t& begin(Pile pile) const { return cuts_[static_cast<int>(pile)]; }
  [[nodiscard]] std::uint16_t& end(Pile pile) const { return cuts_[static_cast<int>(pile) + 1]; }

  void shift_cuts(Pile from, Pile to, int count) {
    for (std::uint16_t* cut = &end(from); cut < &end(to); ++cut) *cut -= count;
    for (std::uint16_t* cut = &end(to); cut < &end(from); ++cut) *cut += count;
  }

  std::uint16_t* cuts_;
  Card* cards_;
  Pile last_;
  int capacity_;
};

}  // namespace attrition::engine

#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#include "learning/like_seats.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

/// A position as one side sees it, as a long list of whole numbers: each seat's values and tracks,
/// how many of each card lie in each pile, and so on. They are the same for every game, and nearly
/// all 0. An action changes only a few, so positions are told as changes from one another.
class Counts {
 public:
  explicit Counts(const Ruleset& rules);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const LikeSeats& like_seats() const { return like_seats_; }

  /// By count: the one that means the same to the first side like this one.
  [[nodiscard]] std::vector<int> seen_by(SideId viewer) const;

  /// Those that good play may bring about although a few games of poor play do not: such as owning
  /// the dearest card of a market.
  [[nodiscard]] std::vector<int> likely_ones() const;

  /// Calls `sink.add(int count, int change)` for what differs between two positions, perhaps in
  /// several parts, and `sink.set(int count, int number)` for what is quicker to read afresh.
  /// `from` may be an empty table. With `has_ended`, the turn of `to` is taken to be over.
  template <class Sink>
  void compare(const Game& from, const Game& to, SideId side, bool has_ended, Sink& sink) const {
    const bool same_copies = to.copies_used == 0 || to.keeps_copies_of(from);
    for (Slots left = from.living | to.living; left != 0; left &= left - 1) {
      const auto slot = static_cast<Slot>(std::countr_zero(left));
      const Game* const before = from.alive(slot) ? &from : nullptr;
      const Game* const after = to.alive(slot) ? &to : nullptr;
      if (before != nullptr && after != nullptr && from.actor(slot).role == to.actor(slot).role) {
        compare_actor(from, to, slot, side, same_copies, sink);
      } else {
        if (before != nullptr) add_actor(from, slot, side, -1, sink);
        if (after != nullptr) add_actor(to, slot, side, 1, sink);
      }
    }
    if (shared_cards_) compare_shared_piles(from, to, same_copies, sink);
    for (int cell = 0; cell < shared_cells_; ++cell)
      sink.set(shared_ + cell, to.numbers(nobody)[cell]);
    Readings readings;
    for (int index = read(to, side, has_ended, readings); index-- > 0;)
      sink.set(index, readings[index]);
  }

 private:
  /// What is read afresh. These are the first counts.
  enum Reading : std::uint8_t {
    ended,
    round,
    own_turn,
    place_among_like_seats,
    playable,
    boosts,
    delays,
    goal,
    mission,
    first_score
  };
  using Readings = std::array<std::int32_t, first_score + limits::sides>;

  /// A seat has a group of counts to itself, and all whom a side has summoned share one.
  enum InGroup : std::uint8_t {
    alive,
    acting,
    waiting,
    charges,
    wear,
    first_hp,
    first_strength = first_hp + 8,
    first_number = first_strength + 8
  };

  /// The summoned are also counted by their kind.
  enum OfKind : std::uint8_t { present, hp, fresh, first_track, kind_size = first_track + 4 };

  /// Returns how many of them this ruleset needs.
  int read(const Game& game, SideId side, bool has_ended, Readings& readings) const;

  [[nodiscard]] bool is_seated(const Game& game, Slot slot) const {
    return slot < seated_.size() && seated_[slot] == game.actor(slot).role;
  }

  [[nodiscard]] int group_of(const Game& game, Slot slot) const {
    const std::size_t group = is_seated(game, slot) ? slot : seated_.size() + game.actor(slot).side;
    return groups_ + static_cast<int>(group) * group_size_;
  }

  [[nodiscard]] int kind_of(const Game& game, Card card) const {
    return kinds_[game.kind_of(card)];
  }

  template <class Sink>
  void add_actor(const Game& game, Slot slot, SideId side, int sign, Sink& sink) const {
    const int group = group_of(game, slot);
    sink.add(group + alive, sign);
    if (holds(game.acting, slot)) sink.add(group + acting, sign);
    if (holds(game.waiting, slot)) sink.add(group + waiting, sign);
    const std::int32_t* const numbers = game.numbers(slot) - tracks_;
    for (int cell = 0; cell < tracks_ + value_count; ++cell) {
      if (numbers[cell] != 0) sink.add(group + first_number + cell, sign * numbers[cell]);
    }
    for (const Role::Ability& ability : game.role(slot).abilities)
      sink.add(group + uses_ + ability.id, sign * game.ability_uses(slot)[ability.index]);
    if (!is_seated(game, slot)) add_summoned(game, slot, group, sign, sink);
    for (int place = 0; place < piles_; ++place) {
      const std::span<const Card> cards = game.cards(slot, static_cast<Pile>(place));
      if (cards.empty()) continue;
      sink.add(group + sizes_ + place, sign * static_cast<int>(cards.size()));
      add_cards(game, cards, slot, group, place, side, sign, sink);
      if (shows_top(game, slot, place))
        sink.add(group + tops_ + place * kind_count_ + kind_of(game, cards[0]), sign);
    }
    add_records(game, slot, group, sign, sink);
  }

  template <class Sink>
  void compare_actor(const Game& from, const Game& to, Slot slot, SideId side, bool same_copies,
                     Sink& sink) const {
    const int group = group_of(to, slot);
    const int acts = int{holds(to.acting, slot)} - int{holds(from.acting, slot)};
    const int waits = int{holds(to.waiting, slot)} - int{holds(from.waiting, slot)};
    if (acts != 0) sink.add(group + acting, acts);
    if (waits != 0) sink.add(group + waiting, waits);
    bool differs = acts != 0;

    const std::int32_t* const before = from.numbers(slot) - tracks_;
    const std::int32_t* const after = to.numbers(slot) - tracks_;
    const int cells = tracks_ + value_count;
    for (int first = 0; first < cells; first += 4) {
      // It may take in a few numbers past the last, which only costs a closer look.
      if (std::memcmp(before + first, after + first, 4 * sizeof *after) == 0) continue;
      for (int cell = first; cell < std::min(first + 4, cells); ++cell) {
        if (before[cell] == after[cell]) continue;
        sink.add(group + first_number + cell, after[cell] - before[cell]);
        differs = true;
      }
    }
    for (const Role::Ability& ability : to.role(slot).abilities) {
      const int uses =
          to.ability_uses(slot)[ability.index] - from.ability_uses(slot)[ability.index];
      if (uses != 0) sink.add(group + uses_ + ability.id, uses);
      differs |= uses != 0;
    }
    if (differs && !is_seated(to, slot)) {
      add_summoned(from, slot, group, -1, sink);
      add_summoned(to, slot, group, 1, sink);
    }
    if (to.role(slot).is_unit) return;

    const ConstRow old_row = from.row(slot);
    const ConstRow new_row = to.row(slot);
    if (to.copies_used != 0) {
      add_records(from, slot, group, -1, sink);
      add_records(to, slot, group, 1, sink);
    }
    if (same_copies && piles_ == pile_count && old_row.has_same_sizes(new_row) &&
        are_equal(old_row.all(), new_row.all()))
      return;
    for (int place = 0; place < piles_; ++place) {
      std::span<const Card> old_cards = old_row[static_cast<Pile>(place)];
      std::span<const Card> new_cards = new_row[static_cast<Pile>(place)];
      if (old_cards.empty() && new_cards.empty()) continue;
      compare_size_and_top(from, to, old_cards, new_cards, group + sizes_ + place,
                           shows_top(to, slot, place) ? group + tops_ + place * kind_count_ : 0,
                           sink);
      if (same_copies) drop_common_ends(old_cards, new_cards);
      add_cards(from, old_cards, slot, group, place, side, -1, sink);
      add_cards(to, new_cards, slot, group, place, side, 1, sink);
    }
  }

  template <class Sink>
  void compare_shared_piles(const Game& from, const Game& to, bool same_copies, Sink& sink) const {
    for (int place = 0; place < shared_piles_; ++place) {
      std::span<const Card> old_cards = from.shared_row()[static_cast<Pile>(place)];
      std::span<const Card> new_cards = to.shared_row()[static_cast<Pile>(place)];
      if (same_copies && are_equal(old_cards, new_cards)) continue;
      const int first = shared_ + shared_cells_ + place * (1 + 2 * kind_count_);
      compare_size_and_top(from, to, old_cards, new_cards, first,
                           shared_is_open_[place] ? first + 1 + kind_count_ : 0, sink);
      if (same_copies) drop_common_ends(old_cards, new_cards);
      for (const Card card : old_cards) sink.add(first + 1 + kind_of(from, card), -1);
      for (const Card card : new_cards) sink.add(first + 1 + kind_of(to, card), 1);
    }
  }

  /// `tops` is 0 for a pile whose top card does not count.
  template <class Sink>
  void compare_size_and_top(const Game& from, const Game& to, std::span<const Card> old_cards,
                            std::span<const Card> new_cards, int size, int tops, Sink& sink) const {
    if (old_cards.size() != new_cards.size())
      sink.add(size, static_cast<int>(std::ssize(new_cards) - std::ssize(old_cards)));
    if (tops != 0 && !old_cards.empty()) sink.add(tops + kind_of(from, old_cards[0]), -1);
    if (tops != 0 && !new_cards.empty()) sink.add(tops + kind_of(to, new_cards[0]), 1);
  }

  /// A deck counts for nothing beyond what is owned, and nor does another side's hand: where those
  /// cards lie is a guess.
  template <class Sink>
  void add_cards(const Game& game, std::span<const Card> cards, Slot slot, int group, int place,
                 SideId side, int sign, Sink& sink) const {
    const auto pile = static_cast<Pile>(place);
    const bool is_guess =
        pile == Pile::deck ||
        (pile == Pile::hand && game.actor(slot).side != side && !game.kind(slot).reveals_hand);
    const int in_pile =
        group + cards_ + (is_guess ? static_cast<int>(Pile::deck) : place) * kind_count_;
    for (const Card card : cards) {
      const int kind = kind_of(game, card);
      sink.add(in_pile + kind, sign);
      if (counts_owned_ && pile != Pile::lost) sink.add(group + owned_ + kind, sign);
    }
  }

  [[nodiscard]] bool shows_top(const Game& game, Slot slot, int place) const {
    return place >= pile_count
               ? is_open_[place]
               : place == static_cast<int>(Pile::deck) && game.kind(slot).reveals_top;
  }

  template <class Sink>
  void add_records(const Game& game, Slot slot, int group, int sign, Sink& sink) const {
    for (const Card card : game.row(slot).from_to(Pile::active, Pile::equipped)) {
      const Copy* copy = game.copy_of(card);
      if (copy == nullptr) continue;
      if (copy->charges != 0) sink.add(group + charges, sign * copy->charges);
      if (copy->wear != 0) sink.add(group + wear, sign * copy->wear);
    }
  }

  template <class Sink>
  void add_summoned(const Game& game, Slot slot, int group, int sign, Sink& sink) const {
    const Actor& actor = game.actor(slot);
    sink.add(group + first_hp + std::clamp(actor[Value::hp] - 1, 0, 7), sign);
    sink.add(group + first_strength + std::clamp(actor[Value::strength], 0, 7), sign);
    const int kind =
        summoned_ + static_cast<int>(actor.role - game.rules.plan.roles.data()) * kind_size;
    sink.add(kind + present, sign);
    sink.add(kind + hp, sign * actor[Value::hp]);
    const std::span<const std::uint16_t> uses = game.ability_uses(slot);
    if (holds(game.acting, slot) && std::count(uses.begin(), uses.end(), 0) == std::ssize(uses))
      sink.add(kind + fresh, sign);
    for (int track = 0; track < std::min<int>(own_tracks_, kind_size - first_track); ++track) {
      if (game.numbers(slot)[-1 - track] != 0) sink.add(kind + first_track + track, sign);
    }
  }

  static bool are_equal(std::span<const Card> one, std::span<const Card> other) {
    return one.size() == other.size() &&
           std::memcmp(one.data(), other.data(), one.size_bytes()) == 0;
  }

  static void drop_common_ends(std::span<const Card>& one, std::span<const Card>& other) {
    const std::size_t common = std::min(one.size(), other.size());
    std::size_t back = 0;
    // A deck loses cards from its front, and any other pile gains them at its end.
    if (one.size() >= other.size() && are_equal(one.last(common), other)) {
      back = common;
    } else {
      while (back < common && one[one.size() - 1 - back] == other[other.size() - 1 - back]) ++back;
    }
    std::size_t front = 0;
    while (front + back < common && one[front] == other[front]) ++front;
    one = one.subspan(front, one.size() - front - back);
    other = other.subspan(front, other.size() - front - back);
  }

  const Ruleset& rules_;
  LikeSeats like_seats_;
  std::vector<const Role*> seated_;   ///< By Slot: who starts there.
  std::vector<std::uint16_t> kinds_;  ///< By CardId. In a huge ruleset several share a count.
  std::vector<std::uint8_t> is_open_, shared_is_open_;  ///< By a declared pile's place.
  int kind_count_, tracks_, own_tracks_, piles_, shared_piles_, shared_cells_;
  bool shared_cards_, counts_owned_;
  // Where each part starts: in a group, and then among all counts.
  int uses_, sizes_, cards_, tops_, owned_, group_size_;
  int groups_, summoned_, shared_, size_;
};

}  // namespace attrition::engine

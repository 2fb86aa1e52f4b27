#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "state/game.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

/// What one side knows of a game, and nothing more. Bots and previews get only this, so changing a
/// hidden card, a hidden mission or a future roll cannot change what they do.
///
/// A side is taken to know every deck list, and so which cards are somewhere among an actor's
/// hidden piles, but not where. Of the cards that are hidden, it remembers only those that a look
/// has shown it.
class Observation {
 public:
  /// Of no game yet; it allocates once, here.
  explicit Observation(const Ruleset& rules);
  Observation(const Game& game, SideId side);

  /// `side` may be `no_side`, for an onlooker.
  void observe(const Game& game, SideId side);

  [[nodiscard]] SideId side() const { return side_; }
  [[nodiscard]] const Ruleset& rules() const { return known_.rules; }

  /// Makes `game` one of the games that this could be, with hidden things and luck from `seed`.
  void sample(Game& game, std::uint64_t seed) const;

  /// Whether the side's legal actions, an expedition's apart, are legal in every sample too.
  [[nodiscard]] bool decides_what_is_legal() const { return !reads_hidden_; }

  /// The actors whose piles may hold different cards in two samples, order aside.
  [[nodiscard]] Slots uncertain_actors() const { return uncertain_; }

  /// The kinds in a pile, sorted, if the side can work them out, as for its own deck; else empty.
  [[nodiscard]] std::vector<CardId> contents(Spot spot) const;

 private:
  /// Some hidden cards that lie together in one pile. Stretches with the same `pool` could hold
  /// each other's cards, for all that the side knows.
  struct Stretch {
    int pool = 0;
    Spot spot;
    int first = 0;
    int size = 0;

    bool operator==(const Stretch& other) const = default;
  };

  /// A pile that can hide cards.
  struct HidingPile {
    Pile pile = Pile::deck;
    bool apart = false;  ///< No card enters or leaves it unseen.
  };

  static bool can_lie_face_down(Pile pile) { return pile == Pile::active || pile == Pile::playing; }
  /// The sides that must all see a card for the observer to see it.
  [[nodiscard]] Sides viewing_sides() const {
    return side_ != no_side ? only_side(side_) : all_sides;
  }
  void add_stretch(const Stretch& stretch);
  void add_stretches(Spot spot, int size, bool apart);
  std::uint32_t lay_face_down(Game& game, std::span<Card> pool, std::span<const Stretch> stretches,
                              Generator& generator) const;
  void find_stretches();
  [[nodiscard]] bool has_same_stretches(const Game& game) const;
  [[nodiscard]] bool is_in_sight(Card card) const;
  void forget_cards_in_passing();
  [[nodiscard]] int pool_of(Spot spot, bool apart) const;
  void gather_pools();
  void sort_by_kind(std::span<const Card> cards, Card* sorted);
  void deal_missions(Game& game, std::uint64_t seed) const;

  /// A copy of the game without its seed. Hidden cards still lie in their true order there, so read
  /// those only from `hidden_`.
  Game known_;
  SideId side_ = 0;
  bool moves_unseen_ = false;  ///< An effect can move a card from one hidden place to another.
  bool reads_hidden_ = false;  ///< An expression may look at something that is hidden.
  std::vector<HidingPile> hiding_piles_;
  std::vector<Stretch> stretches_;  ///< By pool.
  std::vector<Card> hidden_;        ///< Pool after pool, each sorted.
  Slots uncertain_ = 0;
  std::ptrdiff_t hidden_count_ = 0;
  std::vector<std::uint16_t> pool_sizes_;

  // Scratch space.
  std::vector<Stretch> earlier_stretches_;
  mutable std::vector<Card> scratch_;
  std::vector<std::uint16_t> kind_counts_;  ///< By CardId; all 0 between sorts.
};

}  // namespace attrition::engine

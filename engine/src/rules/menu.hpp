#pragma once

#include <array>
#include <bit>
#include <vector>

#include "state/action.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// Those of `targets` that an actor's play may aim at. Not for Aim::none.
inline Slots in_aim(const Game& game, Slot actor, Aim aim, Slots targets) {
  const Slots party = game.party_of(actor);
  return targets & (aim == Aim::enemy ? ~party : aim == Aim::ally ? party : ~Slots{0});
}

/// The action that takes a play.
inline Action action_of(const PlayPlan& play, Slot actor, Slot target) {
  using Kind = Action::Kind;
  constexpr std::array kinds{Kind::play, Kind::equip, Kind::sacrifice, Kind::use};
  return {kinds[static_cast<int>(play.way)], actor, target, play.mode, play.id};
}

/// The legal actions of a position, in order. It keeps them as masks for as long as it can, since
/// that is all that it takes to count them and to pick one.
class Menu {
 public:
  /// `listed` is where actions are spelt out: by list(), or if there are very many.
  Menu(const Game& game, std::vector<Action>& listed) : game_(game), listed_(listed) {
    listed.clear();
  }
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  void clear() {
    if (spelt_out_ != 0) [[unlikely]] {
      listed_.clear();
      spelt_out_ = 0;
    }
    free_ = offers_.data();
    size_ = 0;
    end_index_ = UINT32_MAX;
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }

  void add(Action action) { add_cards(action, 1); }

  /// The action for some cards: a bit for each, counted from `action.id`.
  void add_cards(Action action, std::uint64_t cards) {
    Offer& offer = append(count(cards));
    offer.page = nullptr;
    offer.bits = cards;
    offer.kind = action.kind;
    offer.actor = action.actor;
    offer.target = action.target;
    offer.mode = action.mode;
    offer.id = action.id;
    offer.copy = action.copy;
  }

  /// Some plays of a page, each at whichever of `targets` it may aim at.
  void add_plays(Slot actor, const PlayPage& page, Plays plays, Slots targets) {
    const Slots party = game_.party_of(actor);
    const Slots enemies = targets & ~party;
    const Slots allies = targets & party;
    Offer& offer =
        append(count(plays & page.unaimed) + count(plays & page.at_enemy) * count(enemies) +
               count(plays & page.at_ally) * count(allies));
    offer.page = &page;
    offer.bits = plays;
    offer.enemies = enemies;
    offer.allies = allies;
    offer.actor = actor;
  }

  /// The `end` of a turn, after which nothing may be added.
  void add_end(Slot actor) {
    ender_ = actor;
    end_index_ = size_++;
  }

  /// Spells out everything that it has.
  void list();

  /// For the action at this place in the order, calls `on_play(const PlayPlan&, Slot actor, Slot
  /// target)`, `on_end()` for the end of a turn, or else `on_action(Action)`.
  template <class OnPlay, class OnEnd, class OnAction>
  void pick(std::uint32_t index, OnPlay on_play, OnEnd on_end, OnAction on_action) const {
    if (index == end_index_) return on_end();
    Action action;
    if (index >= spelt_out_) [[likely]] {
      const Offer* offer = offers_.data();
      for (index -= spelt_out_; index >= offer->size; ++offer) index -= offer->size;
      if (offer->page != nullptr) return pick_play(*offer, index, on_play);

      std::uint64_t bits = offer->bits;
      for (; index > 0; --index) bits &= bits - 1;
      action = offer->at(__builtin_ctzll(bits));
    } else {
      action = listed_[index];
    }
    on_action(action);
  }

 private:
  /// Some actions that follow one another. It is left uninitialised until it is used.
  struct Offer {
    const PlayPage* page;  ///< Null if they are no plays.
    std::uint64_t bits;
    std::uint32_t size;
    Slots enemies, allies;  ///< The targets of plays.
    Slot actor;
    Action::Kind kind;  ///< This and the fields below are for actions that are no plays.
    Slot target;
    std::uint8_t mode;
    std::uint16_t id, copy;

    [[nodiscard]] Action at(int bit) const {
      return {kind, actor, target, mode, static_cast<std::uint16_t>(id + bit), copy};
    }
    [[nodiscard]] Slots targets_of(int bit) const {
      return (enemies & -static_cast<Slots>(page->at_enemy >> bit & 1)) |
             (allies & -static_cast<Slots>(page->at_ally >> bit & 1));
    }
  };

  static std::uint32_t count(std::uint64_t bits) { return std::popcount(bits); }

  Offer& append(std::uint32_t actions) {
    if (free_ == offers_.data() + offers_.size()) [[unlikely]]
      list();
    size_ += free_->size = actions;
    return *free_++;
  }

  template <class OnPlay>
  void pick_play(const Offer& offer, std::uint32_t index, OnPlay on_play) const {
    const PlayPage& page = *offer.page;
    const std::uint32_t enemies = count(offer.enemies);
    const std::uint32_t allies = count(offer.allies);
    Plays plays = offer.bits;
    // A byte for each Aim: how many actions a play with it makes.
    const std::uint32_t sizes = 1 | enemies << 8 | allies << 16 | (enemies + allies) << 24;
    for (;; plays &= plays - 1) {
      const std::uint32_t size =
          sizes >> 8 * static_cast<int>(page.aims[__builtin_ctzll(plays)]) & 0xff;
      if (index < size) break;
      index -= size;
    }
    const int bit = __builtin_ctzll(plays);
    on_play(*page.plays[bit], offer.actor, game_.nth_of(offer.targets_of(bit), index));
  }

  const Game& game_;
  std::vector<Action>& listed_;
  std::array<Offer, 32> offers_;
  Offer* free_ = offers_.data();
  std::uint32_t size_ = 0;
  std::uint32_t end_index_ = UINT32_MAX;
  Slot ender_ = nobody;
  std::uint32_t spelt_out_ = 0;  ///< The first so many are in `listed_`, and no longer offers.
};

}  // namespace attrition::engine

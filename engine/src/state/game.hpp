#pragma once

#include <cstdint>

#include "ruleset/ruleset.hpp"
#include "state/event.hpp"
#include "state/state.hpp"

namespace attrition::engine {

class Oracle;

/// A state with the rules that it follows. The rules themselves are free functions over it, a file
/// for each; driver.hpp starts a game and applies actions, and legal.hpp lists them.
class Game : public State {
 public:
  explicit Game(const Ruleset& ruleset) : State(ruleset), rules(ruleset) {}
  /// The copy has no log and no oracle.
  Game(const Game& other) : State(other), rules(other.rules) {}
  Game(Game&& other) = delete;
  Game& operator=(const Game& other) = delete;
  Game& operator=(Game&& other) = delete;
  ~Game() = default;

  /// Takes on another position of the same ruleset, without allocating.
  void restore(const State& state) { State::operator=(state); }

  [[nodiscard]] const ActorKind& kind(Slot slot) const { return rules.actors[actor(slot).kind]; }
  [[nodiscard]] const CardKind& kind(Card card) const { return rules.cards[kind_of(card)]; }
  [[nodiscard]] bool alive(Slot slot) const { return holds(living, slot); }
  [[nodiscard]] const Role& role(Slot slot) const { return *actor(slot).role; }
  [[nodiscard]] bool in_set(ActorSetId actor_set, Slot slot) const {
    return holds(members(actor_set), slot);
  }
  /// Those of `slots` who are in the set.
  [[nodiscard]] Slots among(Slots slots, ActorSetId actor_set) const {
    return slots & members(actor_set);
  }
  [[nodiscard]] SideId side_count() const { return static_cast<SideId>(rules.sides.size()); }
  /// The actor's whole side, the fallen too.
  [[nodiscard]] Slots party_of(Slot slot) const { return side(actor(slot).side).members; }
  [[nodiscard]] Slots living_of(SideId id) const { return side(id).members & living; }

  [[nodiscard]] Slots units() const { return members(rules.units); }
  /// A unit's owner; any other actor is its own.
  [[nodiscard]] Slot owner(Slot slot) const {
    return role(slot).is_unit ? extras(slot).owner : slot;
  }

  /// A number that a local can hold to name this actor. It does not name a later one in its slot.
  [[nodiscard]] std::int32_t token_of(Slot slot) const {
    if (slot == nobody) return 0;
    return (slot + 1) | actor(slot).copy << 6 | (actor(slot).kind & 0x1ff) << 22;
  }
  [[nodiscard]] Slot slot_of(std::int32_t token) const {
    const auto slot = static_cast<Slot>((token & 63) - 1);
    return slot < slots_used && token_of(slot) == token ? slot : nobody;
  }

  // An actor's own piles. piles.hpp has the rest.
  [[nodiscard]] std::span<const Card> cards(Slot slot, Pile pile) const { return row(slot)[pile]; }
  [[nodiscard]] int count(Slot slot, Pile pile) const { return row(slot).size(pile); }

  /// The first of them in seat order, or `nobody`.
  [[nodiscard]] Slot first_of(Slots slots) const {
    return slots == 0 ? nobody : first_among(slots);
  }

  /// The one after `passed` others, or `nobody`.
  [[nodiscard]] Slot nth_of(Slots slots, std::uint32_t passed) const {
    for (; passed > 0; --passed) slots &= ~only(first_among(slots));
    return first_of(slots);
  }

  /// For `for (Slot slot : game.each_of(slots))`, in seat order.
  class SeatOrder {
   public:
    SeatOrder(const Game& game, Slots slots) : game_(game), left_(slots) {}
    [[nodiscard]] SeatOrder begin() const { return *this; }
    [[nodiscard]] static Slots end() { return 0; }
    bool operator!=(Slots end) const { return left_ != end; }
    Slot operator*() { return at_ = game_.first_among(left_); }
    void operator++() { left_ ^= Slots{1} << at_; }

   private:
    const Game& game_;
    Slots left_;
    Slot at_ = 0;
  };
  [[nodiscard]] SeatOrder each_of(Slots slots) const { return {*this, slots}; }

  /// Ends the game, unless it has ended.
  void finish(Word cause, SideId winner = no_side);

  /// Counts work towards the runaway limits. False once the game is over.
  bool spend(std::uint32_t units = 1) {
    work += units;
    if (work < work_limit) [[likely]]
      return true;
    finish(Word::runaway);
    return false;
  }

  /// Counts cards or actors that a filter looks at. Listing what is legal must change nothing, so
  /// this cannot end the game: past the limit, it makes the next spend() fail.
  void count_scanned(std::size_t count) const {
    scanned += count;
    if (scanned >= limits::scanned_per_action) work_limit = 0;
  }

  [[nodiscard]] ActorName name(Slot slot) const {
    if (slot == nobody) return {};
    return {actor(slot).kind, actor(slot).copy, slot, actor(slot).side};
  }
  /// Whether anyone wants events of this type. `if (game.logs(…)) game.note({…});` builds no event
  /// in a playout.
  [[nodiscard]] bool logs(Event::Type type) const {
    return __builtin_expect(log != nullptr, false) && log->wants(type);
  }
  void note(const Event& event) const;

  /// Names the card, ability or rule that causes the events that follow.
  void credit(Origin origin) const {
    if (log != nullptr) [[unlikely]]
      log->origin = origin;
  }
  /// What was last credited, for a caller that will put it back.
  [[nodiscard]] Origin credited() const { return log != nullptr ? log->origin : Origin{}; }

  const Ruleset& rules;
  Log* log = nullptr;
  mutable std::uint64_t scanned = 0;  ///< In this action.
  Oracle* oracle = nullptr;           ///< If set, it decides every random draw.
  Slots falling = 0;                  ///< With `fall_together`, while `out` fires for them.

 private:
  [[nodiscard]] Slot first_among(Slots some) const {
    Slots first = some & first_seats;
    if (first == 0) [[unlikely]] {
      for (const Slots* seats = later_seats(); first == 0; ++seats) first = some & *seats;
    }
    return static_cast<Slot>(__builtin_ctz(first));
  }
};

}  // namespace attrition::engine

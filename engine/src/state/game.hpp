#pragma once

#include <bit>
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
  [[nodiscard]] bool in_cast(CastId cast, Slot slot) const {
    const Actor& one = actor(slot);
    return cast < casts_with_a_bit ? (one.casts >> cast & 1) != 0
                                   : rules.casts[cast].has(one.kind, one.side);
  }
  /// Those of `slots` who are in the cast.
  [[nodiscard]] Slots among(Slots slots, CastId cast) const;
  [[nodiscard]] SideId side_count() const { return static_cast<SideId>(rules.sides.size()); }
  [[nodiscard]] Slots living_of(SideId id) const { return side(id).members & living; }

  /// `self` may be `nobody` if the guard reads nothing of an actor's.
  [[nodiscard]] bool passes(const Guard& guard, Slot self) const {
    const auto [place, shared] = guard.cell;
    return guard.interval.has((shared ? shared_tracks() : numbers(self))[place]);
  }

  // An actor's own piles. piles.hpp has the rest.
  [[nodiscard]] std::span<const Card> cards(Slot slot, Pile pile) const { return row(slot)[pile]; }
  [[nodiscard]] int count(Slot slot, Pile pile) const { return row(slot).size(pile); }

  /// The first of them in seat order, or `nobody`.
  [[nodiscard]] Slot first_of(Slots slots) const {
    return slots == 0 ? nobody : first_among(slots);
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

  /// Counts cards or actors that a filter looks at. Reading cannot spend work, since listing what
  /// is legal must change nothing, so too many only make the next `spend` fail.
  void sift(std::size_t count) const {
    sifted += count;
    if (sifted >= limits::sifted_per_action) work_limit = 0;
  }

  [[nodiscard, gnu::pure]] ActorName name(Slot slot) const;
  /// Call only if there is a log: `if (game.log) game.note({…});` builds no event in a playout.
  [[gnu::noinline]] void note(const Event& event) const {
    if (log->sinks == nullptr) return write_down(event);
    tell_sinks(event);
  }
  /// The same, where the log is known to have sinks.
  [[gnu::always_inline]] void tell_sinks(const Event& event) const {
    for (EventSink* sink : log->sinks->by_type[static_cast<int>(event.type)])
      sink->hear(*this, event);
  }
  /// Says what is behind the events that follow.
  void credit(Origin origin) const {
    if (log != nullptr) log->origin = origin;
  }

  const Ruleset& rules;
  Log* log = nullptr;
  mutable std::uint64_t sifted = 0;  ///< In this action.
  Oracle* oracle = nullptr;          ///< If set, it decides every random draw.

 private:
  void write_down(const Event& event) const;
  [[nodiscard]] Slot first_among(Slots some) const {
    if (reseated) [[unlikely]]
      return first_by_seat(some);
    return static_cast<Slot>(std::countr_zero(some));
  }
  [[nodiscard]] Slot first_by_seat(Slots some) const;
};

}  // namespace attrition::engine

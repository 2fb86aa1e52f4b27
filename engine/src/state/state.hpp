#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>

#include "state/frames.hpp"
#include "state/pieces.hpp"
#include "state/row.hpp"

namespace attrition::engine {

/// The part of a state that is the same size for every ruleset.
struct Progress {
  std::uint64_t seed = 0;
  std::int32_t round = 0;
  std::uint32_t actions = 0;
  std::uint32_t work = 0;  ///< Spent in this game.
  /// Where this action runs away: 0 once the game is over, or filters have looked at too much.
  mutable std::uint32_t work_limit = 0;
  Occurrences luck{};  ///< Of draws made for no actor.

  Slots living = 0;
  Slots waiting = 0;  ///< Those whose regular turn is still to come in this round.
  Slots turn = 0;     ///< Those whose turn it is.
  Slots acting = 0;   ///< Those of them whose turn has not been ended.

  Result result;
  std::uint16_t round_actions = 0;
  std::uint16_t overflows = 0;  ///< Summons and cards that found no room.
  std::uint16_t queue_front = 0;
  std::uint16_t queue_size = 0;
  std::uint16_t rules_waiting = 0;
  std::uint16_t copies_used = 0;
  std::uint8_t slots_used = 0;
  std::uint8_t depth = 0;
  SideId first_side = 0;
  bool unsettled = false;   ///< A rule waits, an actor may fall, or the game is over.
  bool may_fall = false;    ///< An actor may fall, or has, since the game last settled.
  bool committing = false;  ///< Committed cards are still secret.
  bool reseated = false;    ///< A summon has put the slots out of seat order.

  [[nodiscard]] bool over() const { return result.cause != Word::none; }
};

/// Everything that changes in a game: Progress, and one flat block that is sized for the ruleset
/// and allocated once. Assigning a state of the same ruleset copies only the bytes in use.
class State : public Progress {
 public:
  explicit State(const Ruleset& rules);
  State(const State& other);
  State(State&& other) noexcept = default;
  State& operator=(const State& other);
  State& operator=(State&& other) noexcept = default;
  ~State() = default;

  /// Back to an empty table.
  void clear();
  /// What a copy costs just now.
  [[nodiscard]] std::size_t bytes_in_use() const;

  // Actors.
  Actor& actor(Slot slot) { return *of_actor<Actor>(slot); }
  [[nodiscard]] const Actor& actor(Slot slot) const { return *of_actor<Actor>(slot); }
  void clear_actor(Slot slot);
  [[nodiscard]] Row row(Slot slot) const {
    return {of_actor<std::uint16_t>(slot, sizeof(Actor)), of_actor<Card>(slot, layout_.actor_cards),
            capacity_.actor_piles, capacity_.actor_cards};
  }
  /// Its values from 0 up, and its tracks from -1 down: see Cell.
  [[nodiscard]] std::int32_t* numbers(Slot slot) const { return of_actor<std::int32_t>(slot); }
  /// This turn's, in the order of ActorKind::abilities.
  [[nodiscard]] std::span<std::uint16_t> ability_uses(Slot slot) const {
    return {of_actor<std::uint16_t>(slot, layout_.actor_uses),
            static_cast<std::size_t>(capacity_.actor_abilities)};
  }
  /// A bit for each `once` rule that is spent, for an actor or for `nobody`.
  [[nodiscard]] std::span<std::uint32_t> spent_rules(Slot slot) const {
    return {slot == nobody ? at<std::uint32_t>(layout_.spent_rules)
                           : of_actor<std::uint32_t>(slot, layout_.actor_spent_rules),
            static_cast<std::size_t>(capacity_.once_rules + 31) / 32};
  }

  // The table.
  [[nodiscard]] Side& side(SideId id) const { return at<Side>(layout_.sides)[id]; }
  [[nodiscard]] std::span<Slot> seats() const { return region<Slot>(layout_.seats, slots_used); }
  /// The order of this round's turns. It may end early, in `nobody`.
  [[nodiscard]] std::span<Slot> lineup() const {
    return region<Slot>(layout_.lineup, capacity_.slots);
  }
  /// How many of this kind have been seated; kept only where there are summons.
  [[nodiscard]] std::uint16_t& seated(ActorId kind) const {
    return at<std::uint16_t>(layout_.seated)[kind];
  }
  [[nodiscard]] std::int32_t* shared_tracks() const {
    return at<std::int32_t>(layout_.shared_tracks);
  }
  [[nodiscard]] Row shared_row() const {
    return {at<std::uint16_t>(layout_.shared_cuts), at<Card>(layout_.shared_cards),
            capacity_.shared_piles, capacity_.shared_cards};
  }

  /// See expedition/expedition.hpp.
  [[nodiscard]] std::byte* expedition_region() const { return at<std::byte>(layout_.expedition); }

  // Cards.
  [[nodiscard]] std::span<Copy> copies() const { return region<Copy>(layout_.copies, copies_used); }
  /// The record of this copy, or null if it has none.
  [[nodiscard]] Copy* copy_of(Card card) const {
    if (card < Card::first_copy || card == Card::none) return nullptr;
    return &copies()[static_cast<int>(card) - static_cast<int>(Card::first_copy)];
  }
  /// `no_id` for Card::none.
  [[nodiscard]] CardId kind_of(Card card) const {
    if (card < Card::first_copy) [[likely]]
      return static_cast<CardId>(card);
    return card != Card::none ? copy_of(card)->kind : no_id;
  }

  // What is under way.
  [[nodiscard]] std::span<Frame> frames() const { return region<Frame>(0, depth); }
  [[nodiscard]] Frame& top() const { return frames().back(); }
  /// The top frame if it is a `Kind`, or null.
  template <class Kind>
  [[nodiscard]] Kind* top_if() const {
    return depth > 0 ? std::get_if<Kind>(&top()) : nullptr;
  }
  template <class Kind>
  Kind& push(const Kind& frame) {
    assert(depth < capacity_.frames);
    return *std::get_if<Kind>(new (at<Frame>(0) + depth++) Frame(frame));
  }
  void pop() { --depth; }
  /// Effects do not nest, so at most one is ever paused.
  [[nodiscard]] Run& paused_run() const { return *at<Run>(layout_.paused_run); }
  [[nodiscard]] std::int32_t* paused_locals() const {
    return at<std::int32_t>(layout_.paused_run + sizeof(Run));
  }
  /// Counted from the front of the queue.
  [[nodiscard]] WaitingRule& queued(int index) const {
    return at<WaitingRule>(
        layout_.queue)[static_cast<unsigned>(queue_front + index) % queue_capacity];
  }

  static constexpr int queue_capacity = 1024;

 private:
  /// Offsets into the block, in bytes. The parts that are seldom full come last.
  struct Layout {
    explicit Layout(const Ruleset& rules);

    std::uint32_t sides, seats, lineup, seated, spent_rules, paused_run, expedition;
    std::uint32_t shared_tracks, shared_cuts, shared_cards;
    std::uint32_t actors, copies, queue, end;
    // From the start of an Actor; its tracks, backwards.
    std::uint32_t actor_cards, actor_uses, actor_tracks, actor_spent_rules, actor_size;
  };

  void find_actors();
  template <class Part>
  [[nodiscard]] Part* of_actor(Slot slot, std::size_t offset = 0) const {
    assert(slot < capacity_.slots);
    return reinterpret_cast<Part*>(actors_[slot] + offset);
  }
  [[nodiscard]] std::size_t end_of_actors() const {
    return layout_.actors - layout_.actor_tracks + std::size_t{slots_used} * layout_.actor_size;
  }
  template <class Part>
  [[nodiscard]] Part* at(std::size_t offset) const {
    return reinterpret_cast<Part*>(block_.get() + offset);
  }
  template <class Part>
  [[nodiscard]] std::span<Part> region(std::size_t offset, int count) const {
    return {at<Part>(offset), static_cast<std::size_t>(count)};
  }

  Capacity capacity_;
  Layout layout_;
  std::unique_ptr<std::byte[]> block_;  // NOLINT(modernize-avoid-c-arrays): left uninitialised.
  std::array<std::byte*, limits::actors_in_play> actors_{};  ///< Where each slot is in the block.
};

}  // namespace attrition::engine

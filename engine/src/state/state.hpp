#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <memory>
#include <span>

#include "ruleset/ruleset.hpp"
#include "state/frames.hpp"
#include "state/row.hpp"

namespace attrition::engine {

/// The part of a state that is the same size for every ruleset.
struct Progress {
  std::uint64_t seed = 0;
  std::int32_t round = 0;
  std::uint32_t actions = 0;
  std::uint32_t work = 0;  ///< Spent in this game.
  /// The `work` at which this action counts as a runaway. It is 0 once the game is over, or filters
  /// have looked at too much.
  mutable std::uint32_t work_limit = 0;
  Occurrences luck{};  ///< Of draws made for no actor.
  Slots living = 0;
  Slots waiting = 0;  ///< Those whose regular turn is still to come in this round.
  Slots turn = 0;     ///< Those whose turn it is.
  Slots acting = 0;   ///< Those of them whose turn has not been ended.
  /// Seat order is kept as runs of rising slots, a mask for each, so that it can be walked by bits.
  /// This is the first run, which holds everyone until a summon.
  Slots first_seats = ~Slots{0};
  std::array<Side, limits::sides> sides{};
  Result result;
  std::uint16_t round_actions = 0;
  std::uint16_t overflows = 0;  ///< Summons and cards that found no room.
  std::uint16_t queue_front = 0;
  std::uint16_t queue_size = 0;
  std::uint16_t rules_waiting = 0;
  std::uint16_t copies_used = 0;
  std::uint16_t depth = 0;
  std::uint8_t slots_used = 0;
  std::uint8_t runs_paused = 0;
  SideId first_side = 0;
  bool unsettled = false;   ///< A rule waits, an actor may fall, or the game is over.
  bool may_fall = false;    ///< An actor may fall, or has, since the game last settled.
  bool committing = false;  ///< Committed cards are still secret.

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

  Row row(Slot slot) {
    actor(slot).hand_is_counted = false;
    return row_keeping_count(slot);
  }
  /// For a caller that leaves the hand alone, or keeps Actor::hand_plays up to date.
  Row row_keeping_count(Slot slot) { return row_of_actor<Row>(slot); }
  [[nodiscard]] ConstRow row(Slot slot) const { return row_of_actor<ConstRow>(slot); }

  /// An actor's values from 0 up and its tracks from -1 down; for `nobody`, the shared tracks.
  std::int32_t* numbers(Slot slot) { return numbers_of(slot); }
  [[nodiscard]] const std::int32_t* numbers(Slot slot) const { return numbers_of(slot); }

  /// This turn's, in the order of ActorKind::abilities.
  std::span<std::uint16_t> ability_uses(Slot slot) { return uses_of(slot); }
  [[nodiscard]] std::span<const std::uint16_t> ability_uses(Slot slot) const {
    return uses_of(slot);
  }

  /// A bit for each `once` rule that is spent, for an actor or for `nobody`.
  std::span<std::uint32_t> spent_rules(Slot slot) { return spent_by(slot); }
  [[nodiscard]] std::span<const std::uint32_t> spent_rules(Slot slot) const {
    return spent_by(slot);
  }

  // These exist only with Capacity::extras.
  ActorExtras& extras(Slot slot) { return *of_actor<ActorExtras>(slot, layout_.actor_extras); }
  [[nodiscard]] const ActorExtras& extras(Slot slot) const {
    return *of_actor<ActorExtras>(slot, layout_.actor_extras);
  }
  TableExtras& extras() { return *at<TableExtras>(layout_.extras); }
  [[nodiscard]] const TableExtras& extras() const { return *at<TableExtras>(layout_.extras); }

  // The table.

  Side& side(SideId id) { return sides[id]; }
  [[nodiscard]] const Side& side(SideId id) const { return sides[id]; }

  /// Those at the table who are in a set, the fallen too.
  Slots& members(ActorSetId actor_set) { return members_[actor_set]; }
  [[nodiscard]] Slots members(ActorSetId actor_set) const { return members_[actor_set]; }

  std::span<Slot> seats() { return region<Slot>(layout_.seats, slots_used); }
  [[nodiscard]] std::span<const Slot> seats() const {
    return region<Slot>(layout_.seats, slots_used);
  }

  /// The runs of seats after `first_seats`.
  Slots* later_seats() { return at<Slots>(layout_.later_seats); }
  [[nodiscard]] const Slots* later_seats() const { return at<Slots>(layout_.later_seats); }

  /// The order of this round's turns. It may end early, in `nobody`.
  std::span<Slot> lineup() { return region<Slot>(layout_.lineup, capacity_.slots); }
  [[nodiscard]] std::span<const Slot> lineup() const {
    return region<Slot>(layout_.lineup, capacity_.slots);
  }

  /// How many of this kind have been seated; kept only where there are summons.
  std::uint16_t& seated(ActorId kind) { return at<std::uint16_t>(layout_.seated)[kind]; }
  [[nodiscard]] int seated(ActorId kind) const { return at<std::uint16_t>(layout_.seated)[kind]; }

  Row shared_row() { return row_shared<Row>(); }
  [[nodiscard]] ConstRow shared_row() const { return row_shared<ConstRow>(); }

  /// Hooks::state_bytes() of them.
  std::byte* hooks_state() { return at<std::byte>(layout_.hooks); }
  [[nodiscard]] const std::byte* hooks_state() const { return at<std::byte>(layout_.hooks); }

  // Cards.

  /// `no_id` for Card::none, and for a Copy that is free.
  [[nodiscard]] CardId kind_of(Card card) const { return kinds_[static_cast<std::int16_t>(card)]; }

  /// The record of this copy, or null if it has none.
  Copy* copy_of(Card card) { return find_copy(card); }
  [[nodiscard]] const Copy* copy_of(Card card) const { return find_copy(card); }

  /// What else it keeps: see CopyPlan. Empty if it has no record.
  std::span<std::int32_t> copy_numbers(Card card) { return numbers_of(card); }
  [[nodiscard]] std::span<const std::int32_t> copy_numbers(Card card) const {
    return numbers_of(card);
  }

  /// Exchanges the kinds and records of two copies.
  void swap_copies(Card one, Card other);

  /// A card with a blank record of its own, or Card::none if there is none left.
  Card new_copy(CardId kind);
  void free_copy(Card card) { kinds_[static_cast<int>(card)] = no_id; }
  /// Whether each copy that `earlier` has is still of the same kind.
  [[nodiscard]] bool keeps_copies_of(const State& earlier) const {
    const CardId* const kinds = earlier.kinds_ + layout_.first_copy;
    return std::equal(kinds, kinds + earlier.copies_used, kinds_ + layout_.first_copy);
  }

  // What is under way.

  std::span<Frame> frames() { return {frames_, depth}; }
  [[nodiscard]] std::span<const Frame> frames() const { return {frames_, depth}; }
  /// A RoundFrame if there is none.
  Frame& top() { return frames_[depth - 1]; }
  [[nodiscard]] const Frame& top() const { return frames_[depth - 1]; }

  /// The top frame if it is a `Kind`, or null.
  template <class Kind>
  Kind* top_if() {
    return std::holds_alternative<Kind>(top()) ? std::get_if<Kind>(&top()) : nullptr;
  }
  template <class Kind>
  [[nodiscard]] const Kind* top_if() const {
    return std::holds_alternative<Kind>(top()) ? std::get_if<Kind>(&top()) : nullptr;
  }

  template <class Kind>
  Kind& push(const Kind& frame) {
    assert(depth < capacity_.frames);
    return *std::get_if<Kind>(new (frames_ + depth++) Frame(frame));
  }
  void pop() { --depth; }

  [[nodiscard]] bool in_town() const { return top_if<TownFrame>() != nullptr; }

  /// Counted from the latest.
  Run& paused_run(int below = 0) { return *at<Run>(run_offset(below)); }
  [[nodiscard]] const Run& paused_run(int below = 0) const { return *at<Run>(run_offset(below)); }
  std::int32_t* paused_locals() { return at<std::int32_t>(run_offset(0) + sizeof(Run)); }
  [[nodiscard]] const std::int32_t* paused_locals() const {
    return at<std::int32_t>(run_offset(0) + sizeof(Run));
  }

  /// Oldest first.
  std::span<Boost> boosts() { return boosts_in_use(); }
  [[nodiscard]] std::span<const Boost> boosts() const { return boosts_in_use(); }

  [[nodiscard]] int delay_count() const { return capacity_.delays != 0 ? extras().delays : 0; }
  Delayed& delayed(int index) { return *at<Delayed>(delay_offset(index)); }
  [[nodiscard]] const Delayed& delayed(int index) const {
    return *at<Delayed>(delay_offset(index));
  }
  std::int32_t* delayed_locals(int index) {
    return at<std::int32_t>(delay_offset(index) + sizeof(Delayed));
  }
  [[nodiscard]] const std::int32_t* delayed_locals(int index) const {
    return at<std::int32_t>(delay_offset(index) + sizeof(Delayed));
  }
  void remove_delayed(int index);

  /// Counted from the front of the queue.
  WaitingRule& queued(int index) { return at<WaitingRule>(layout_.queue)[in_queue(index)]; }
  [[nodiscard]] const WaitingRule& queued(int index) const {
    return at<WaitingRule>(layout_.queue)[in_queue(index)];
  }

  static constexpr int queue_capacity = 1024;

 private:
  /// Offsets into the block, in bytes. The parts that are seldom full come last.
  struct Layout {
    explicit Layout(const Ruleset& rules);

    std::uint32_t start, frames, members, later_seats, seats, lineup, seated, spent_rules, runs;
    std::uint32_t extras, hooks, shared_tracks, shared_cuts, shared_cards;
    std::uint32_t actors, kinds, copies, copy_numbers, boosts, delays, queue, end;
    // From the start of an Actor; its tracks, backwards.
    std::uint32_t actor_cards, actor_uses, actor_tracks, actor_spent_rules, actor_extras,
        actor_size;
    std::uint32_t locals_size;
    int first_copy;  ///< The Cards below this are plain CardIds.
  };

  void set_up_block();
  template <class Visit>
  void each_part_in_use(Visit visit) const;

  template <class Part>
  [[nodiscard]] Part* at(std::size_t offset) const {
    return reinterpret_cast<Part*>(block_.get() + offset);
  }
  template <class Part>
  [[nodiscard]] std::span<Part> region(std::size_t offset, int count) const {
    return {at<Part>(offset), static_cast<std::size_t>(count)};
  }
  template <class Part>
  [[nodiscard]] Part* of_actor(Slot slot, std::size_t offset = 0) const {
    assert(slot < capacity_.slots);
    return reinterpret_cast<Part*>(owners_[slot] + offset);
  }
  [[nodiscard]] std::int32_t* numbers_of(Slot slot) const {
    assert(slot < capacity_.slots || slot == nobody);
    return reinterpret_cast<std::int32_t*>(owners_[slot % owners_.size()]);
  }

  template <class AnyRow>
  [[nodiscard]] AnyRow row_of_actor(Slot slot) const {
    return {of_actor<std::uint16_t>(slot, sizeof(Actor)), of_actor<Card>(slot, layout_.actor_cards),
            capacity_.actor_piles, capacity_.actor_cards};
  }
  template <class AnyRow>
  [[nodiscard]] AnyRow row_shared() const {
    return {at<std::uint16_t>(layout_.shared_cuts), at<Card>(layout_.shared_cards),
            capacity_.shared_piles, capacity_.shared_cards};
  }
  [[nodiscard]] std::span<std::uint16_t> uses_of(Slot slot) const {
    return {of_actor<std::uint16_t>(slot, layout_.actor_uses),
            static_cast<std::size_t>(capacity_.actor_abilities)};
  }
  [[nodiscard]] std::span<std::uint32_t> spent_by(Slot slot) const {
    return {slot == nobody ? at<std::uint32_t>(layout_.spent_rules)
                           : of_actor<std::uint32_t>(slot, layout_.actor_spent_rules),
            static_cast<std::size_t>(capacity_.once_rules + 31) / 32};
  }
  [[nodiscard]] Copy* find_copy(Card card) const {
    const int index = static_cast<std::int16_t>(card) - layout_.first_copy;
    return index >= 0 ? at<Copy>(layout_.copies) + index : nullptr;
  }
  [[nodiscard]] std::span<std::int32_t> numbers_of(Card card) const {
    const int index = static_cast<std::int16_t>(card) - layout_.first_copy;
    if (index < 0) return {};
    const int count = capacity_.copy_numbers;
    return region<std::int32_t>(layout_.copy_numbers + sizeof(std::int32_t) * index * count, count);
  }

  [[nodiscard]] std::span<Boost> boosts_in_use() const {
    return region<Boost>(layout_.boosts, capacity_.boosts != 0 ? extras().boosts : 0);
  }

  [[nodiscard]] std::size_t run_offset(int below) const {
    return layout_.runs + (runs_paused - 1 - below) * (sizeof(Run) + layout_.locals_size);
  }

  [[nodiscard]] std::size_t delay_offset(int index) const {
    return layout_.delays + index * (sizeof(Delayed) + layout_.locals_size);
  }

  [[nodiscard]] unsigned in_queue(int index) const {
    return static_cast<unsigned>(queue_front + index) % queue_capacity;
  }

  Capacity capacity_;
  Layout layout_;
  std::unique_ptr<std::byte[]> block_;  // NOLINT(modernize-avoid-c-arrays): left uninitialised.

  // Where the busiest parts are in the block.
  Slots* members_ = nullptr;
  Frame* frames_ = nullptr;  ///< There is a RoundFrame before the first, which is never pushed.
  CardId* kinds_ = nullptr;  ///< By Card, from Card::none at -1.
  std::array<std::byte*, 2 * limits::actors_in_play> owners_{};  ///< By Slot; `nobody` is last.
};

}  // namespace attrition::engine

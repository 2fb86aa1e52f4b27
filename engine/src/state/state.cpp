#include "state/state.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "expedition/expedition.hpp"

namespace attrition::engine {
namespace {

static_assert(std::is_trivially_copyable_v<Frame> && std::is_trivially_copyable_v<Actor>);
static_assert(offsetof(Actor, values) == 0);
static_assert(State::queue_capacity >= limits::rules_waiting);
static_assert(limits::card_kinds <= static_cast<int>(Card::first_copy));

/// Hands out consecutive, aligned stretches of a block.
class Ruler {
 public:
  template <class Part>
  std::uint32_t take(std::size_t count) {
    const std::uint32_t start = (used_ + alignof(Part) - 1) / alignof(Part) * alignof(Part);
    used_ = static_cast<std::uint32_t>(start + count * sizeof(Part));
    return start;
  }

 private:
  std::uint32_t used_ = 0;
};

}  // namespace

State::Layout::Layout(const Ruleset& rules) {
  const Plan& plan = rules.plan;
  const Capacity& capacity = plan.capacity;
  const int once_words = (capacity.once_rules + 31) / 32;

  Ruler actor;
  actor.take<Actor>(1);
  actor.take<std::uint16_t>(capacity.actor_piles + 1);
  actor_uses = actor.take<std::uint16_t>(capacity.actor_abilities);
  actor_spent_rules = actor.take<std::uint32_t>(once_words);
  actor_cards = actor.take<Card>(capacity.actor_cards);
  actor_tracks = capacity.actor_tracks * sizeof(std::int32_t);
  actor_size = actor_tracks + actor.take<Actor>(0);

  Ruler block;
  block.take<Frame>(capacity.frames);
  sides = block.take<Side>(rules.sides.size());
  seats = block.take<Slot>(capacity.slots);
  lineup = block.take<Slot>(capacity.slots);
  seated = block.take<std::uint16_t>(plan.summons ? rules.actors.size() : 0);
  spent_rules = block.take<std::uint32_t>(once_words);
  paused_run = block.take<Run>(plan.interrupts ? 1 : 0);
  block.take<std::int32_t>(plan.interrupts ? rules.code.locals : 0);
  expedition = block.take<std::uint32_t>((expedition_bytes(rules) + 3) / 4);
  shared_tracks = block.take<std::int32_t>(capacity.shared_tracks);
  shared_cuts = block.take<std::uint16_t>(capacity.shared_piles + 1);
  shared_cards = block.take<Card>(capacity.shared_cards);
  actors = block.take<Actor>(0) + actor_tracks;
  block.take<std::byte>(std::size_t{actor_size} * capacity.slots);
  copies = block.take<Copy>(capacity.copies);
  queue = block.take<WaitingRule>(rules.rules.empty() ? 0 : queue_capacity);
  block.take<Card>(Row::window);
  end = block.take<std::byte>(0);
}

State::State(const Ruleset& rules)
    : capacity_(rules.plan.capacity), layout_(rules), block_(new std::byte[layout_.end]()) {
  find_actors();
  clear();
}

State::State(const State& other)
    : Progress(other),
      capacity_(other.capacity_),
      layout_(other.layout_),
      block_(new std::byte[layout_.end]) {
  find_actors();
  *this = other;
}

void State::find_actors() {
  for (int slot = 0; slot < capacity_.slots; ++slot) {
    actors_[slot] = at<std::byte>(layout_.actors + slot * layout_.actor_size);
  }
}

State& State::operator=(const State& other) {
  if (this == &other) return *this;
  assert(layout_.end == other.layout_.end);
  Progress::operator=(other);
  std::memcpy(block_.get(), other.block_.get(), end_of_actors());
  std::copy_n(other.copies().begin(), copies_used, copies().begin());
  for (int index = 0; index < queue_size; ++index) queued(index) = other.queued(index);
  return *this;
}

void State::clear() {
  Progress::operator=({});
  std::memset(block_.get(), 0, layout_.shared_cards);
}

void State::clear_actor(Slot slot) {
  std::memset(actors_[slot] - layout_.actor_tracks, 0, layout_.actor_tracks + layout_.actor_cards);
}

std::size_t State::bytes_in_use() const {
  return sizeof(Progress) + end_of_actors() + copies_used * sizeof(Copy) +
         queue_size * sizeof(WaitingRule);
}

}  // namespace attrition::engine

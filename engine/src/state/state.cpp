#include "state/state.hpp"

#include <cstring>
#include <numeric>
#include <type_traits>

#include "state/hooks.hpp"

namespace attrition::engine {
namespace {

static_assert(std::is_trivially_copyable_v<Frame> && std::is_trivially_copyable_v<Actor>);
static_assert(offsetof(Actor, values) == 0);
static_assert(State::queue_capacity >= limits::rules_waiting);
static_assert(limits::card_kinds + limits::actors_in_play * limits::cards_per_actor +
                      limits::shared_cards <=
                  INT16_MAX,
              "a Card indexes its kind as a signed number");

/// With less than this many bytes of room for an actor's cards, all actors are copied in one piece.
constexpr int little_room = 256;

/// Hands out consecutive, aligned stretches of a block.
class OffsetAllocator {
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

State::Layout::Layout(const Ruleset& rules) : first_copy(static_cast<int>(rules.cards.size())) {
  const Plan& plan = rules.plan;
  const Capacity& capacity = plan.capacity;
  const int once_words = (capacity.once_rules + 31) / 32;

  OffsetAllocator actor;
  actor.take<Actor>(1);
  actor.take<std::uint16_t>(capacity.actor_piles + 1);
  actor_uses = actor.take<std::uint16_t>(capacity.actor_abilities);
  actor_spent_rules = actor.take<std::uint32_t>(once_words);
  actor_extras = capacity.extras ? actor.take<ActorExtras>(1) : 0;
  actor_cards = actor.take<Card>(capacity.actor_cards);
  OffsetAllocator tracks;
  tracks.take<std::int32_t>(capacity.actor_tracks);
  actor_tracks = tracks.take<Actor>(0);
  actor_size = actor_tracks + actor.take<Actor>(0);

  OffsetAllocator block;
  locals_size = static_cast<std::uint32_t>(rules.code.locals * sizeof(std::int32_t));
  const auto take_frames = [&] {
    frames = block.take<Frame>(1 + capacity.frames) + sizeof(Frame);
    runs = block.take<std::int32_t>(capacity.runs * (sizeof(Run) + locals_size) / 4);
  };
  if (capacity.runs <= 1) take_frames();
  members = block.take<Slots>(rules.actor_sets.size());
  start = capacity.runs <= 1 ? frames : members;
  later_seats = block.take<Slots>(plan.summons ? capacity.slots : 0);
  seats = block.take<Slot>(capacity.slots);
  lineup = block.take<Slot>(capacity.slots);
  seated = block.take<std::uint16_t>(plan.summons ? rules.actors.size() : 0);
  spent_rules = block.take<std::uint32_t>(once_words);
  extras = block.take<TableExtras>(capacity.extras ? 1 : 0);
  hooks = block.take<std::uint32_t>(plan.hooks ? (plan.hooks->state_bytes(rules) + 3) / 4 : 0);
  shared_tracks = block.take<std::int32_t>(capacity.shared_tracks);
  shared_cuts = block.take<std::uint16_t>(capacity.shared_piles + 1);
  shared_cards = block.take<Card>(capacity.shared_cards);
  actors = block.take<Actor>(0) + actor_tracks;
  block.take<std::byte>(std::size_t{actor_size} * capacity.slots);
  block.take<Card>(Row::window);
  kinds = block.take<CardId>(1 + first_copy + capacity.copies) + sizeof(CardId);
  copies = block.take<Copy>(capacity.copies);
  copy_numbers = block.take<std::int32_t>(std::size_t{1} * capacity.copies * capacity.copy_numbers);
  boosts = block.take<Boost>(capacity.boosts);
  delays = block.take<std::int32_t>(capacity.delays * (sizeof(Delayed) + locals_size) / 4);
  if (capacity.runs > 1) take_frames();
  queue = block.take<WaitingRule>(rules.rules.empty() ? 0 : queue_capacity);
  end = block.take<std::byte>(0);
}

State::State(const Ruleset& rules)
    : capacity_(rules.plan.capacity), layout_(rules), block_(new std::byte[layout_.end]()) {
  set_up_block();
}

State::State(const State& other)
    : Progress(other),
      capacity_(other.capacity_),
      layout_(other.layout_),
      block_(new std::byte[layout_.end]) {
  set_up_block();
  *this = other;
}

void State::set_up_block() {
  members_ = at<Slots>(layout_.members);
  frames_ = at<Frame>(layout_.frames);
  new (frames_ - 1) Frame(RoundFrame{});
  kinds_ = at<CardId>(layout_.kinds);
  std::iota(kinds_ - 1, kinds_ + layout_.first_copy, no_id);
  owners_.back() = at<std::byte>(layout_.shared_tracks);
  for (int slot = 0; slot < capacity_.slots; ++slot)
    owners_[slot] = at<std::byte>(layout_.actors + slot * layout_.actor_size);
}

/// Calls `visit(offset, bytes)` for all of the block that is in use, but for the queue.
template <class Visit>
void State::each_part_in_use(Visit visit) const {
  const std::size_t first_actor = layout_.actors - layout_.actor_tracks;
  if ((capacity_.actor_cards + capacity_.shared_cards) * sizeof(Card) <= little_room) {
    visit(layout_.start,
          first_actor - layout_.start + std::size_t{slots_used} * layout_.actor_size);
  } else {
    visit(layout_.start, layout_.shared_cards - layout_.start + shared_row().all().size_bytes());
    for (Slot slot = 0; slot < slots_used; ++slot) {
      visit(first_actor + std::size_t{slot} * layout_.actor_size,
            layout_.actor_tracks + layout_.actor_cards + row(slot).all().size_bytes());
    }
  }
  if (capacity_.extras) {
    visit(layout_.boosts, boosts().size_bytes());
    visit(layout_.delays, delay_offset(delay_count()) - layout_.delays);
  }
  if (capacity_.runs > 1) {
    visit(layout_.frames, frames().size_bytes());
    visit(layout_.runs, run_offset(-1) - layout_.runs);
  }
  if (copies_used == 0) return;
  visit(layout_.kinds + layout_.first_copy * sizeof(CardId), copies_used * sizeof(CardId));
  visit(layout_.copies, copies_used * sizeof(Copy));
  if (capacity_.copy_numbers != 0)
    visit(layout_.copy_numbers, sizeof(std::int32_t) * copies_used * capacity_.copy_numbers);
}

State& State::operator=(const State& other) {
  if (this == &other) return *this;
  assert(layout_.end == other.layout_.end);
  Progress::operator=(other);
  other.each_part_in_use([&](std::size_t offset, std::size_t bytes) {
    std::memcpy(at<std::byte>(offset), other.at<std::byte>(offset), bytes);
  });
  for (int index = 0; index < queue_size; ++index) queued(index) = other.queued(index);
  return *this;
}

void State::clear() {
  Progress::operator=({});
  std::memset(members_, 0, layout_.shared_cards - layout_.members);
}

void State::clear_actor(Slot slot) {
  std::memset(of_actor<std::byte>(slot) - layout_.actor_tracks, 0,
              layout_.actor_tracks + layout_.actor_cards);
}

Card State::new_copy(CardId kind) {
  CardId* const copies = kinds_ + layout_.first_copy;
  CardId* const free = copies_used < capacity_.copies
                           ? copies + copies_used++
                           : std::find(copies, copies + copies_used, no_id);
  if (free == copies + copies_used) return Card::none;
  *free = kind;
  const auto card = static_cast<Card>(free - kinds_);
  *copy_of(card) = {};
  for (std::int32_t& number : copy_numbers(card)) number = 0;
  return card;
}

void State::swap_copies(Card one, Card other) {
  std::swap(kinds_[static_cast<int>(one)], kinds_[static_cast<int>(other)]);
  std::swap(*copy_of(one), *copy_of(other));
  const std::span<std::int32_t> numbers = copy_numbers(one);
  std::swap_ranges(numbers.begin(), numbers.end(), copy_numbers(other).begin());
}

void State::remove_delayed(int index) {
  std::memmove(at<std::byte>(delay_offset(index)), at<std::byte>(delay_offset(index + 1)),
               delay_offset(extras().delays) - delay_offset(index + 1));
  --extras().delays;
}

std::size_t State::bytes_in_use() const {
  std::size_t total = sizeof(Progress) + queue_size * sizeof(WaitingRule);
  each_part_in_use([&](std::size_t /*offset*/, std::size_t bytes) { total += bytes; });
  return total;
}

}  // namespace attrition::engine

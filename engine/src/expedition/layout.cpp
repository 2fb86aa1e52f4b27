// A generated map: a ring of rooms, branches off it, and a few more doors where rooms happen to
// touch. No step tries again after bad luck, so it ends whatever the rolls are.

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "expedition/charting.hpp"
#include "expedition/odds.hpp"

namespace attrition::engine {
namespace {

/// Half as wide again as it is high, with half as many cells again as there are rooms.
constexpr int grid_height(int rooms) {
  int height = 2;
  while (height * height < rooms) ++height;
  return height;
}
constexpr int grid_width(int height) { return (3 * height + 1) / 2; }

/// Copies doors in the order of the room at one of their ends, and otherwise as they were.
void sort_doors(std::span<const Door> doors, Door* sorted, RoomId Door::*end, int room_count) {
  std::array<std::uint16_t, limits::rooms + 1> starts;
  std::fill_n(starts.begin(), room_count + 1, 0);
  for (const Door& door : doors) ++starts[door.*end + 1];
  std::partial_sum(starts.data(), starts.data() + room_count, starts.data());
  for (const Door& door : doors) sorted[starts[door.*end]++] = door;
}

class MapMaker {
 public:
  MapMaker(Game& game, Luck& luck)
      : game_(game),
        luck_(luck),
        room_count_(dungeon_of(game).room_count),
        height_(grid_height(room_count_)),
        obstacle_chance_(dungeon_of(game).ages[expedition_of(game).age].chances.obstacle),
        obstacles_(game, dungeon_of(game).rolled_obstacles),
        doors_(doors_of(game).data()) {
    std::array<RoomId, stride> row;
    row.fill(rock);
    std::copy(row.begin(), row.end(), &grid_[0]);
    std::copy(row.begin(), row.end(), &grid_[(height_ + 1) * stride]);
    std::fill_n(&row[1], grid_width(height_), vacant);
    for (Cell y = 1; y <= height_; ++y) std::copy(row.begin(), row.end(), &grid_[y * stride]);
    std::fill_n(has_door_.begin(), 2 * (height_ + 2) * stride, false);
  }

  void make() {
    dig_ring();
    number_rooms();
    const bool is_ring = dug_ > 3;
    for (int at = 1; at < dug_; ++at) add_door(cells_[at - 1], cells_[at], no_entry);
    if (is_ring) add_door(cells_[dug_ - 1], cells_[0], no_entry);
    while (dug_ < room_count_) dig_branch();
    if (is_ring) add_shortcuts();
    place_rooms();
    order_doors();
  }

 private:
  using Cell = int;  ///< `y * stride + x`, inside a border of rock.
  static constexpr int stride = 32;
  static constexpr int most_cells = stride * (grid_height(limits::rooms) + 2);
  static_assert(stride >= grid_width(grid_height(limits::rooms)) + 2);
  static constexpr std::array<int, 4> directions{1, stride, -1, -stride};
  static constexpr RoomId vacant = no_room;
  static constexpr RoomId rock = no_room - 1;
  static constexpr int shortcut_chance = 22;

  static int x_of(Cell cell) { return cell & (stride - 1); }
  static int y_of(Cell cell) { return static_cast<int>(static_cast<unsigned>(cell) / stride); }
  /// The one after `index`, going round `count` of them.
  static int after(int index, int count) { return index + 1 < count ? index + 1 : 0; }
  int below(int bound) { return static_cast<int>(luck_.below(bound)); }

  /// Starts as a square, and grows by pushing one of its doors out through two new rooms.
  void dig_ring() {
    const Cell corner = (height_ / 2) * stride + grid_width(height_) / 2;
    for (const int offset : {0, 1, stride + 1, stride}) {
      if (dug_ < room_count_) grid_[ring_[dug_++] = corner + offset] = rock;
    }
    const int length = std::min(room_count_ * 7 / 10, 4 * height_);
    while (dug_ + 2 <= length && widen_ring()) {
    }
  }

  /// Each door of the ring can be pushed in two ways. It takes the first that is free, from one at
  /// random.
  bool widen_ring() {
    const int ways = 2 * dug_;
    for (int tried = 0, way = below(ways); tried < ways; ++tried, way = after(way, ways)) {
      const int at = way >> 1;
      const Cell from = ring_[at];
      const Cell to = ring_[after(at, dug_)];
      const int push = (stride + 1 - std::abs(to - from)) * (1 - 2 * (way & 1));
      if (grid_[from + push] != vacant || grid_[to + push] != vacant) continue;
      std::copy_backward(&ring_[at + 1], &ring_[dug_], &ring_[dug_ + 2]);
      grid_[ring_[at + 1] = from + push] = rock;
      grid_[ring_[at + 2] = to + push] = rock;
      dug_ += 2;
      return true;
    }
    return false;
  }

  /// The entrance is first and the goal last. The other numbers are shuffled, or they would show
  /// where the free path runs and where a room is hidden.
  void number_rooms() {
    const auto numbers = std::span(numbers_).first(room_count_);
    std::iota(numbers.begin(), numbers.end(), RoomId{0});
    shuffle_rooms(numbers.subspan(1, room_count_ - 2), luck_);
    std::swap(numbers[dug_ > 3 ? dug_ / 2 : dug_ - 1], numbers.back());
    for (int at = 0, on_ring = most_westerly(); at < dug_; ++at, on_ring = after(on_ring, dug_))
      grid_[cells_[at] = ring_[on_ring]] = numbers[at];
  }

  /// The place on the ring of the first such room.
  [[nodiscard]] int most_westerly() const {
    int least = x_of(ring_[0]) << 8;
    for (int at = 1; at < dug_; ++at) least = std::min(least, x_of(ring_[at]) << 8 | at);
    return least & 0xff;
  }

  /// A bit for each of `directions` in which a room can be dug.
  [[nodiscard]] unsigned ways_to_dig(Cell from) const {
    // Nothing lies beyond the goal, where the expedition may end.
    if (grid_[from] == room_count_ - 1) return 0;
    unsigned ways = 0;
    for (unsigned way = 0; way < directions.size(); ++way)
      ways |= unsigned{grid_[from + directions[way]] == vacant} << way;
    return ways;
  }

  /// Half the time it digs on from the newest room, which makes passages among the side rooms.
  void dig_branch() {
    int at = luck_.chance(1, 2) ? dug_ - 1 : below(dug_);
    const int turn = below(4);
    unsigned ways = 0;
    while ((ways = ways_to_dig(cells_[at])) == 0) at = after(at, dug_);
    // The first that is open, going round from `turn`.
    const int way = (turn + std::countr_zero((ways | ways << 4) >> turn)) & 3;
    const Cell to = cells_[at] + directions[way];
    grid_[cells_[dug_] = to] = numbers_[dug_];
    ++dug_;
    add_door(cells_[at], to,
             luck_.chance(obstacle_chance_, 100) ? obstacles_.roll(luck_) : no_entry);
  }

  /// These have obstacles, so the way round stays the only free one.
  void add_shortcuts() {
    // Whether a room has a neighbour is hard to predict, so the walls are listed without a branch.
    struct Wall {
      Cell from, to;
    };
    std::array<Wall, 2 * std::size_t{limits::rooms}> walls;
    std::size_t count = 0;
    for (const Cell from : std::span(cells_).first(dug_)) {
      for (const Cell to : {from + 1, from + stride}) {
        walls[count] = {from, to};
        count += grid_[to] < rock ? 1 : 0;
      }
    }
    for (const auto [from, to] : std::span(walls).first(count)) {
      if (!luck_.chance(shortcut_chance, 100)) continue;
      const Entry obstacle = obstacles_.roll(luck_);
      if (obstacle != no_entry && !has_door_[from + to]) add_door(from, to, obstacle);
    }
  }

  void add_door(Cell from, Cell to, Entry obstacle) {
    const int one = grid_[from];
    const int other = grid_[to];
    const int lower = std::min(one, other);
    doors_[door_count_++] = {static_cast<RoomId>(lower), static_cast<RoomId>(one + other - lower),
                             obstacle};
    has_door_[from + to] = true;
  }

  void place_rooms() const {
    const Cell entrance = cells_[0];
    const std::span<Room> rooms = rooms_of(game_);
    for (const Cell cell : std::span(cells_).first(dug_)) {
      rooms[grid_[cell]] = {.x = static_cast<std::int16_t>(x_of(cell) - x_of(entrance)),
                            .y = static_cast<std::int16_t>(y_of(cell) - y_of(entrance))};
    }
  }

  /// By Door::rank().
  void order_doors() {
    alignas(Door) std::array<std::byte, sizeof(Door) * 2 * limits::rooms> uninitialised;
    auto* const by_to = reinterpret_cast<Door*>(uninitialised.data());
    sort_doors({doors_, door_count_}, by_to, &Door::to, room_count_);
    sort_doors({by_to, door_count_}, doors_, &Door::from, room_count_);
    expedition_of(game_).door_count = static_cast<std::uint16_t>(door_count_);
  }

  Game& game_;
  Luck& luck_;
  int room_count_;
  int height_;
  std::int32_t obstacle_chance_;
  Odds obstacles_;
  Door* doors_;
  std::size_t door_count_ = 0;
  int dug_ = 0;
  std::array<RoomId, most_cells> grid_;  ///< By Cell.
  /// By the sum of two neighbouring cells, which no other pair shares.
  std::array<bool, 2 * std::size_t{most_cells}> has_door_;
  std::array<Cell, limits::rooms + 1> ring_;
  std::array<Cell, limits::rooms> cells_;  ///< The ring from the entrance on, then the rest as dug.
  std::array<RoomId, limits::rooms> numbers_;  ///< Likewise.
};

}  // namespace

void generate_layout(Game& game, Luck& luck) { MapMaker(game, luck).make(); }

}  // namespace attrition::engine

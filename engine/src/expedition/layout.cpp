// A generated map: a ring of rooms, branches off it, and a few more doors where rooms happen to
// touch. No step tries again after bad luck, so it ends whatever the rolls are.

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "expedition/charting.hpp"

namespace attrition::engine {
namespace {

/// Half as wide again as it is high, with half as many cells again as there are rooms.
constexpr int grid_height(int rooms) {
  int height = 2;
  while (height * height < rooms) ++height;
  return height;
}
constexpr int grid_width(int rooms) { return (3 * grid_height(rooms) + 1) / 2; }

class MapMaker {
 public:
  MapMaker(Game& game, Luck& luck)
      : game_(game), luck_(luck), room_count_(dungeon_of(game).room_count) {
    grid_.fill(rock);
    for (int y = 1; y <= grid_height(room_count_); ++y) {
      std::fill_n(grid_.begin() + y * stride + 1, grid_width(room_count_), vacant);
    }
    expedition_of(game).door_count = 0;
  }

  void make() {
    dig_ring();
    number_rooms();
    for (int at = is_ring() ? 0 : 1; at < dug_; ++at) {
      add_door(cells_[at], cells_[(at + dug_ - 1) % dug_], no_entry);
    }
    const bool may_loop = is_ring();
    while (dug_ < room_count_) dig_branch();
    if (may_loop) add_shortcuts();
    place_rooms();
  }

 private:
  using Cell = int;  ///< `y * stride + x`, inside a border of rock.
  static constexpr int stride = grid_width(limits::rooms) + 2;
  static constexpr std::array<int, 4> directions{1, stride, -1, -stride};
  static constexpr RoomId vacant = no_room;
  static constexpr RoomId rock = no_room - 1;
  static constexpr int shortcut_chance = 22;

  [[nodiscard]] bool is_ring() const { return dug_ > 3; }
  int below(int bound) { return static_cast<int>(luck_.below(bound)); }

  /// Starts as a square, and grows by pushing one of its doors out through two new rooms.
  void dig_ring() {
    const Cell corner = (grid_height(room_count_) / 2) * stride + grid_width(room_count_) / 2;
    for (const int offset : {0, 1, stride + 1, stride}) {
      if (dug_ < room_count_) grid_[cells_[dug_++] = corner + offset] = rock;
    }
    const int length = std::min(room_count_ * 7 / 10, 4 * grid_height(room_count_));
    while (dug_ + 2 <= length && widen_ring()) {
    }
  }

  bool widen_ring() {
    const int first = below(2 * dug_);
    for (int tried = 0; tried < 2 * dug_; ++tried) {
      const int way = (first + tried) % (2 * dug_);
      const int at = way / 2;
      const Cell from = cells_[at];
      const Cell to = cells_[(at + 1) % dug_];
      const int push = (std::abs(to - from) == 1 ? stride : 1) * (way % 2 == 0 ? 1 : -1);
      if (grid_[from + push] != vacant || grid_[to + push] != vacant) continue;
      std::copy_backward(&cells_[at + 1], &cells_[dug_], &cells_[dug_ + 2]);
      grid_[cells_[at + 1] = from + push] = rock;
      grid_[cells_[at + 2] = to + push] = rock;
      dug_ += 2;
      return true;
    }
    return false;
  }

  /// The entrance is first and the goal last. The other numbers are shuffled, or they would show
  /// where the free path runs and where a room is hidden.
  void number_rooms() {
    const auto more_westerly = [](Cell a, Cell b) { return a % stride < b % stride; };
    std::rotate(cells_.data(), std::min_element(cells_.data(), &cells_[dug_], more_westerly),
                &cells_[dug_]);
    const auto numbers = std::span(numbers_).first(room_count_);
    std::iota(numbers.begin(), numbers.end(), RoomId{0});
    shuffle_rooms(numbers.subspan(1, room_count_ - 2), luck_);
    std::swap(numbers[is_ring() ? dug_ / 2 : dug_ - 1], numbers.back());
    for (int at = 0; at < dug_; ++at) grid_[cells_[at]] = numbers[at];
  }

  /// Half the time it digs on from the newest room, which makes passages among the side rooms.
  void dig_branch() {
    const int first = luck_.chance(1, 2) ? dug_ - 1 : below(dug_);
    const int turn = below(4);
    for (int tried = 0;; ++tried) {
      const Cell from = cells_[(first + tried / 4) % dug_];
      const Cell to = from + directions[(turn + tried) % 4];
      // Nothing lies beyond the goal, where the expedition may end.
      if (grid_[to] != vacant || grid_[from] == dungeon_of(game_).goal) continue;
      grid_[cells_[dug_] = to] = numbers_[dug_];
      ++dug_;
      const Chances& chances = dungeon_of(game_).ages[expedition_of(game_).age].chances;
      return add_door(from, to, luck_.chance(chances.obstacle, 100) ? roll_obstacle() : no_entry);
    }
  }

  /// These have obstacles, so the way round stays the only free one.
  void add_shortcuts() {
    for (const Cell from : std::span(cells_).first(dug_)) {
      for (const Cell to : {from + 1, from + stride}) {
        if (grid_[to] >= rock || !luck_.chance(shortcut_chance, 100)) continue;
        if (const Entry obstacle = roll_obstacle(); obstacle != no_entry)
          add_door(from, to, obstacle);
      }
    }
  }

  Entry roll_obstacle() {
    return roll_on(game_, luck_, dungeon_of(game_).obstacles, [](const Obstacle&) { return true; });
  }

  /// Unless there is one already.
  void add_door(Cell from, Cell to, Entry obstacle) {
    const Door door{std::min(grid_[from], grid_[to]), std::max(grid_[from], grid_[to]), obstacle};
    const std::span<Door> doors = doors_of(game_);
    Door* const end = doors.data() + doors.size();
    Door* const later = std::partition_point(
        doors.data(), end, [&](const Door& other) { return other.rank() < door.rank(); });
    if (later != end && later->rank() == door.rank()) return;
    std::copy_backward(later, end, end + 1);
    *later = door;
    ++expedition_of(game_).door_count;
  }

  void place_rooms() const {
    const Cell entrance = cells_[0];
    for (const Cell cell : std::span(cells_).first(dug_)) {
      rooms_of(game_)[grid_[cell]] = {
          .x = static_cast<std::int16_t>(cell % stride - entrance % stride),
          .y = static_cast<std::int16_t>(cell / stride - entrance / stride)};
    }
  }

  Game& game_;
  Luck& luck_;
  int room_count_;
  int dug_ = 0;
  std::array<RoomId, std::size_t{stride} * (grid_height(limits::rooms) + 2)> grid_;  ///< By Cell.
  std::array<Cell, limits::rooms + 1> cells_;  ///< In the order dug: first the ring, in its order.
  std::array<RoomId, limits::rooms> numbers_;  ///< Likewise.
};

}  // namespace

void generate_layout(Game& game, Luck& luck) { MapMaker(game, luck).make(); }

}  // namespace attrition::engine

#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "learning/like_seats.hpp"
#include "ruleset/limits.hpp"
#include "state/pieces.hpp"

namespace attrition::engine {

// All that training leaves: for each side, a small neural net that gives the value of a position.
// It is in integers, so a value can be updated from any other position's and come out the same.

/// How many hidden units a net has. The first is linear, and the others are never below 0.
inline constexpr int net_width = 32;

/// The levels at which an input has weights of its own. Between them it goes in a straight line.
inline constexpr std::array<std::uint8_t, 16> knot_levels{0,  1,  2,  3,  4,  6,  8,  11,
                                                          15, 20, 26, 34, 45, 60, 80, 110};

/// One of the Counts that the nets read. Its number is turned into a level, from 0 up.
struct Input {
  std::int32_t count = 0;
  std::int32_t lowest = 0;
  std::uint8_t shift = 0;  ///< Low bits that are dropped, to fit a wide range.
  std::uint8_t knots = 2;  ///< How many of `knot_levels` it has.
  std::uint8_t usual = 0;  ///< The knot at which it adds nothing.
  std::uint8_t unused = 0;

  [[nodiscard]] int levels() const { return knot_levels[knots - 1] + 1; }
};

struct Net {
  static constexpr int unit_scale = 512;     ///< What stands for 1 in a hidden unit.
  static constexpr int output_scale = 1024;  ///< And in `output`.

  using Row = std::array<std::int16_t, net_width>;

  std::vector<Row> knots;  ///< Input after input. Empty for a side that has not learnt.
  Row bias{};
  Row output{};
  float lead = 0;  ///< Over `greedy`, in its exam, in standard errors.
};

/// The usual size of some numbers at the end of a game, which rewards are measured against.
struct Yardstick {
  float rounds = 1;
  std::uint32_t underdogs = 0;  ///< A bit for each side that hardly ever beats the others, so far.
  std::array<float, limits::sides> standing{};
  std::array<float, limits::sides> standing_spread{};
  std::array<float, limits::sides> goal{};
  std::array<float, limits::sides> goal_spread{};
};

class Counts;

struct Knowledge {
  std::int32_t counts = 0;  ///< Counts::size() of its ruleset.
  LikeSeats like_seats;
  std::uint32_t games = 0;  ///< That it has learnt from.
  Yardstick yardstick;
  std::vector<Input> inputs;
  std::array<Net, limits::sides> nets;

  [[nodiscard]] bool knows(SideId side) const { return !nets[side].knots.empty(); }
  /// Whether its inputs mean the same in the ruleset of these.
  [[nodiscard]] bool fits(const Counts& others) const;
};

/// Bytes for a cache or for another thread. They are no format to keep.
std::string to_bytes(const Knowledge& knowledge);

/// Nothing if they are damaged.
std::optional<Knowledge> knowledge_from(std::string_view bytes);

}  // namespace attrition::engine

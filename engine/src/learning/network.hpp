#pragma once

#include <deque>

#include "learning/practice.hpp"

namespace attrition::engine {

/// One side's net while it learns, in floating point. It learns by TD(λ): each position's value is
/// moved towards those that followed it, and in the end towards the game's reward.
class Network {
 public:
  /// It starts from `earlier`, as far as that has weights.
  Network(std::span<const Input> inputs, const Net& earlier, std::uint64_t seed);

  /// Learns from each of these, and as often again from some that it remembers.
  void learn(std::vector<Lesson> lessons, float rate);

  [[nodiscard]] Net net() const;

  /// What learning has cost so far, in the units of Lesson::effort.
  [[nodiscard]] std::uint64_t effort() const { return effort_; }

 private:
  struct alignas(16) Row : std::array<float, net_width> {};

  /// A level lies between two knots.
  struct Level {
    std::uint32_t knot = 0;
    std::uint32_t input = 0;
    float share = 0;  ///< Of the way to the next knot.
  };

  /// The knots of one input. Each but the usual one is learnt as a step from its neighbour towards
  /// the usual one, so that what is learnt of 9 hp carries over to 10.
  struct Knots {
    std::uint32_t first = 0, usual = 0, last = 0;
    std::uint32_t lowest_touched = 0, highest_touched = 0;
    bool is_touched = false;
  };

  /// How large a row's gradients have been of late.
  struct Pace {
    float mean_square = 0;
    float weight = 0;
  };

  void learn_from(const Lesson& lesson);
  void add_level(Row& units, std::uint16_t level, float sign) const;
  void blame_level(const Row& gradient, std::uint16_t level, float sign);
  void update(float rate);
  /// Goes outwards from the usual knot, by `direction`, to `end`.
  void update_knots(std::uint32_t usual, std::uint32_t touched, std::uint32_t end, int direction,
                    float rate);
  static Row step_for(const Row& gradient, Pace& pace, float rate);

  std::vector<Level> levels_;
  std::vector<Knots> inputs_;
  std::vector<Row> knots_, gradients_;
  std::vector<Pace> paces_;
  Row bias_{}, output_{}, bias_gradient_{}, output_gradient_{};
  Pace bias_pace_, output_pace_;
  std::vector<std::uint32_t> touched_;

  std::deque<Lesson> memory_;
  std::size_t changes_remembered_ = 0;
  Generator generator_;
  std::uint64_t effort_ = 0;

  // Room to work in, by position.
  std::vector<Row> units_;
  std::vector<float> rewards_;
};

}  // namespace attrition::engine

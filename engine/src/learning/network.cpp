#include "learning/network.hpp"

#include "learning/reward.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {

namespace {

constexpr float least_lambda = 0.8F;
constexpr float steps_a_game = 12;
constexpr int remembered_for_each_new = 2;
constexpr std::size_t new_for_each_update = 4;
constexpr std::size_t most_lessons_remembered = 2000;
constexpr std::size_t most_changes_remembered = 4'000'000;

/// The linear unit's weight in the output. It stays at about the size of the others'.
constexpr float linear_weight = 0.5F;

/// In four sums, so that it is quick and yet adds in one order everywhere.
template <class Row>
float dot(const Row& one, const Row& other) {
  std::array<float, 4> sums{};
  for (int unit = 0; unit < net_width; unit += 4) {
    for (int lane = 0; lane < 4; ++lane) sums[lane] += one[unit + lane] * other[unit + lane];
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

template <class Row>
void add_to(Row& sum, const Row& row, float times) {
  for (int unit = 0; unit < net_width; ++unit) sum[unit] += row[unit] * times;
}

template <class Row>
Net::Row rounded(const Row& row, float scale, float most) {
  Net::Row whole;
  for (int unit = 0; unit < net_width; ++unit) {
    const float scaled = std::clamp(row[unit], -most, most) * scale;
    whole[unit] = static_cast<std::int16_t>(scaled + (scaled < 0 ? -0.5F : 0.5F));
  }
  return whole;
}

}  // namespace

Network::Network(std::span<const Input> inputs, const Net& earlier, std::uint64_t seed)
    : generator_(seed) {
  const auto at_random = [&](float size) {
    Row row{};
    for (int unit = 1; unit < net_width; ++unit)
      row[unit] = size * (static_cast<float>(generator_.below(2001)) - 1000) / 1000;
    return row;
  };
  const auto from = [](const Net::Row& whole, float scale) {
    Row row;
    for (int unit = 0; unit < net_width; ++unit)
      row[unit] = static_cast<float>(whole[unit]) / scale;
    return row;
  };

  const bool is_new = earlier.knots.empty();
  for (const Input& input : inputs) {
    const auto first = static_cast<std::uint32_t>(knots_.size());
    const auto index = static_cast<std::uint32_t>(inputs_.size());
    inputs_.push_back({first, first + input.usual, first + input.knots - 1});
    for (std::uint32_t knot = 0; knot < input.knots; ++knot) {
      const int steps = knot + 1 < input.knots ? knot_levels[knot + 1] - knot_levels[knot] : 1;
      for (int step = 0; step < steps; ++step)
        levels_.push_back(
            {first + knot, index, static_cast<float>(step) / static_cast<float>(steps)});
      knots_.push_back(first + knot < earlier.knots.size()
                           ? from(earlier.knots[first + knot], Net::unit_scale)
                           : Row{});
    }
    if (!is_new) continue;
    // A slope at random, which sets the hidden units apart.
    const Row slope = at_random(0.05F);
    for (int knot = 0; knot < input.knots; ++knot)
      add_to(knots_[first + knot], slope, static_cast<float>(knot - input.usual));
  }
  gradients_.resize(knots_.size());
  paces_.resize(knots_.size());
  bias_ = is_new ? at_random(0.2F) : from(earlier.bias, Net::unit_scale);
  output_ = is_new ? at_random(0.2F) : from(earlier.output, Net::output_scale);
  output_[0] = linear_weight;
}

Net Network::net() const {
  Net net{.bias = rounded(bias_, Net::unit_scale, 60),
          .output = rounded(output_, Net::output_scale, 1.9F)};
  net.knots.reserve(knots_.size());
  for (const Row& row : knots_) net.knots.push_back(rounded(row, Net::unit_scale, 60));
  return net;
}

void Network::learn(std::vector<Lesson> lessons, float rate) {
  for (std::size_t taken = 0; Lesson & lesson : lessons) {
    learn_from(lesson);
    changes_remembered_ += lesson.changes.size();
    memory_.push_back(std::move(lesson));
    for (int again = 0; again < remembered_for_each_new; ++again)
      learn_from(memory_[generator_.below(static_cast<std::uint32_t>(memory_.size()))]);
    if (++taken % new_for_each_update == 0 || taken == lessons.size()) update(rate);
    while (memory_.size() > most_lessons_remembered ||
           changes_remembered_ > most_changes_remembered) {
      changes_remembered_ -= memory_.front().changes.size();
      memory_.pop_front();
    }
  }
}

inline void Network::add_level(Row& units, std::uint16_t level, float sign) const {
  const auto [knot, input, share] = levels_[level];
  add_to(units, knots_[knot], sign * (1 - share));
  if (share != 0) add_to(units, knots_[knot + 1], sign * share);
}

inline void Network::blame_level(const Row& gradient, std::uint16_t level, float sign) {
  const auto [knot, input, share] = levels_[level];
  add_to(gradients_[knot], gradient, sign * (1 - share));
  if (share != 0) add_to(gradients_[knot + 1], gradient, sign * share);
  Knots& knots = inputs_[input];
  if (!std::exchange(knots.is_touched, true)) {
    touched_.push_back(input);
    knots.lowest_touched = knots.highest_touched = knots.usual;
  }
  knots.lowest_touched = std::min(knots.lowest_touched, knot);
  knots.highest_touched = std::max(knots.highest_touched, share != 0 ? knot + 1 : knot);
}

/// A level holds from one change to the next. So, going backwards, its gradient is the sum over the
/// positions after it began, less the sum over those after it ended.
ATTRITION_FLATTEN void Network::learn_from(const Lesson& lesson) {
  const std::size_t count = lesson.ends.size();
  const auto changes_at = [&](std::size_t position) {
    const std::uint32_t first = position == 0 ? 0 : lesson.ends[position - 1];
    return std::span(lesson.changes).subspan(first, lesson.ends[position] - first);
  };
  units_.resize(count);
  rewards_.resize(count);
  effort_ += 3 * lesson.changes.size() + 4 * count;

  Row sums = bias_;
  for (std::size_t position = 0; position < count; ++position) {
    for (const auto [from, to] : changes_at(position)) {
      add_level(sums, from, -1);
      add_level(sums, to, 1);
    }
    Row& units = units_[position];
    for (int unit = 0; unit < net_width; ++unit) units[unit] = sums[unit] > 0 ? sums[unit] : 0;
    units[0] = sums[0];
    rewards_[position] = reward_for(dot(units, output_));
  }

  Row later{};
  float target = lesson.reward;
  // However long the game, the result is only a few steps of learning from its start.
  const float lambda = std::max(least_lambda, 1 - steps_a_game / static_cast<float>(count));
  for (std::size_t position = count; position-- > 0;) {
    const float error = rewards_[position] - target;
    target = (1 - lambda) * rewards_[position] + lambda * target;
    const Row& units = units_[position];
    add_to(output_gradient_, units, error);
    for (int unit = 0; unit < net_width; ++unit)
      later[unit] += units[unit] != 0 ? error * output_[unit] : 0;
    if (units[0] == 0) later[0] += error * linear_weight;
    for (const auto [from, to] : changes_at(position)) {
      blame_level(later, from, -1);
      blame_level(later, to, 1);
    }
  }
  add_to(bias_gradient_, later, 1);
}

/// RMSProp, with one pace for a whole row.
inline Network::Row Network::step_for(const Row& gradient, Pace& pace, float rate) {
  constexpr float keep = 0.98F;
  constexpr float least_square = 1e-5F;
  pace.mean_square = keep * pace.mean_square + dot(gradient, gradient) / net_width + least_square;
  pace.weight = keep * pace.weight + 1;
  Row step{};
  add_to(step, gradient, -rate * std::sqrt(pace.weight / pace.mean_square));
  return step;
}

void Network::update_knots(std::uint32_t usual, std::uint32_t touched, std::uint32_t end,
                           int direction, float rate) {
  if (touched == usual) return;
  for (std::uint32_t knot = touched; knot - direction != usual; knot -= direction)
    add_to(gradients_[knot - direction], gradients_[knot], 1);
  Row moved{};
  bool is_past = false;
  for (std::uint32_t knot = usual; knot != end;) {
    knot += direction;
    if (!is_past)
      add_to(moved, step_for(std::exchange(gradients_[knot], {}), paces_[knot], rate), 1);
    add_to(knots_[knot], moved, 1);
    effort_ += is_past ? 1 : 3;
    is_past |= knot == touched;
  }
}

ATTRITION_FLATTEN void Network::update(float rate) {
  for (const std::uint32_t input : touched_) {
    Knots& knots = inputs_[input];
    update_knots(knots.usual, knots.highest_touched, knots.last, 1, rate);
    update_knots(knots.usual, knots.lowest_touched, knots.first, -1, rate);
    gradients_[knots.usual] = {};
    knots.is_touched = false;
  }
  touched_.clear();
  output_gradient_[0] = 0;
  add_to(bias_, step_for(std::exchange(bias_gradient_, {}), bias_pace_, rate), 1);
  add_to(output_, step_for(std::exchange(output_gradient_, {}), output_pace_, rate), 1);
}

}  // namespace attrition::engine

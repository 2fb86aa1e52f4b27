#include "learning/training.hpp"

#include <algorithm>
#include <atomic>

#include "learning/reward.hpp"
#include "learning/survey.hpp"

namespace attrition::engine {

namespace {

constexpr std::uint64_t usual_effort = 500'000'000;
/// `greedy` stands in less and less often, and stops after this share of a fresh training.
constexpr float greedy_fades_by = 0.05F;
/// The same for big spenders.
constexpr float spending_fades_by = 0.6F;
constexpr std::uint32_t usual_most_games = 60'000;
constexpr int warm_start_saving = 5;

constexpr std::uint32_t fewest_games_a_step = 8;
constexpr std::uint32_t most_games_a_step = 256;
constexpr std::uint32_t most_exam_sets = 200;

}  // namespace

Training::Training(const Ruleset& rules, Course course, const Knowledge* earlier)
    : course_(course),
      knowledge_(survey(rules, course, earlier)),
      starts_afresh_(knowledge_.games == 0),
      budget_(course.games != 0 ? UINT64_MAX : usual_effort / course.haste),
      most_games_(course.games != 0 ? course.games : usual_most_games / course.haste) {
  if (!starts_afresh_) {
    budget_ /= warm_start_saving;
    most_games_ = std::max(1U, most_games_ / warm_start_saving);
  }
  for (SideId side = 0; side < rules.sides.size(); ++side) {
    if ((course.sides & only_side(side)) == 0) continue;
    const LikeSeats& like = knowledge_.like_seats;
    const auto twin = std::find_if(seats_.begin(), seats_.end(), [&](const Seat& seat) {
      return like.first_like(seat.side) == like.first_like(side);
    });
    const Seat& seat =
        seats_.emplace_back(Seat{side, twin != seats_.end() ? twin->learner : learners_.size()});
    if (seat.learner == learners_.size())
      learners_.push_back(
          {Network(knowledge_.inputs, knowledge_.nets[side], mix(salt("net"), side)), {}});
  }
  copy_nets();
  set_practice();
}

void Training::copy_nets() {
  for (const Seat& seat : seats_)
    knowledge_.nets[seat.side] = learners_[seat.learner].network.net();
}

float Training::progress() const {
  std::uint64_t effort = playing_effort_;
  for (const Learner& learner : learners_) effort += learner.network.effort();
  return std::min(1.0F, std::max(static_cast<float>(effort) / static_cast<float>(budget_),
                                 static_cast<float>(games_) / static_cast<float>(most_games_)));
}

/// It explores less and learns more slowly as it goes.
void Training::set_practice() {
  const float gone = progress();
  const float left = (1 - gone) * (starts_afresh_ ? 1 : 0.4F);
  const auto scaled = [&](float first, float last) { return last + (first - last) * left; };
  // Steps are short at first, when the nets change fast, and wherever games are dear.
  const float expected = gone > 0 ? static_cast<float>(games_) / gone : 0;
  const std::uint32_t size =
      std::clamp(std::min(games_ / 4, static_cast<std::uint32_t>(expected / 100)),
                 fewest_games_a_step, most_games_a_step);
  exercise_ = {
      .first = games_,
      .last = std::min(games_ + size, most_games_),
      .greedy_in_1024 = starts_afresh_ ? static_cast<std::uint32_t>(
                                             768 * std::max(0.0F, 1 - gone / greedy_fades_by))
                                       : 0,
      .spends_in_1024 = starts_afresh_ ? static_cast<std::uint32_t>(
                                             1024 * std::max(0.0F, 1 - gone / spending_fades_by))
                                       : 0,
      .random_in_1024 = static_cast<std::uint32_t>(scaled(24, 2)),
      .noise = static_cast<NetValue>(scaled(0.15F, 0.02F) * value_scale),
      .bias = static_cast<NetValue>(scaled(0.1F, 0.01F) * value_scale)};
  rate_ = scaled(0.004F, 0.0001F);
}

void Training::learn(int part) {
  Learner& learner = learners_[part];
  learner.network.learn(std::exchange(learner.waiting, {}), rate_);
}

void Training::finish_step(std::vector<Lesson> lessons) {
  if (stage_ == Stage::exam) return mark_exam(lessons);
  copy_nets();
  if (stage_ == Stage::last_lessons) {
    const auto set_size = static_cast<std::uint32_t>(seats_.size() + 1);
    exercise_ = {.last = std::clamp(games_ / 16 / set_size, 1U, most_exam_sets) * set_size,
                 .is_exam = 1};
    stage_ = Stage::exam;
    return;
  }
  games_ = exercise_.last;
  for (std::size_t index = 0; Lesson & lesson : lessons) {
    playing_effort_ += lesson.effort;
    Seat& seat = seats_[index++ % seats_.size()];
    seat.wins += ((lesson.reward > least_for_a_win ? 1.0F : 0.0F) - seat.wins) / 256;
    // Narrow losses can mislead, so they earn extra only until there are wins to learn from.
    if (seat.wins > 0.02F) knowledge_.reward_scale.underdogs &= ~only_side(seat.side);
    learners_[seat.learner].waiting.push_back(std::move(lesson));
  }
  if (progress() < 1) return set_practice();
  exercise_ = {};
  stage_ = Stage::last_lessons;
}

void Training::mark_exam(std::span<const Lesson> lessons) {
  const std::size_t count = seats_.size();
  for (std::size_t index = 0; index < count; ++index) {
    float lead = 0;
    float squares = 1e-9F;
    for (std::size_t set = 0; set < lessons.size(); set += count * (count + 1)) {
      const float gain =
          lessons[set + index].reward - lessons[set + (index + 1) * count + index].reward;
      lead += gain;
      squares += gain * gain;
    }
    knowledge_.nets[seats_[index].side].lead = lead / std::sqrt(squares);
  }
  knowledge_.games += games_;
  stage_ = Stage::done;
}

void Trainer::step() {
  constexpr std::uint32_t games_a_share = 4;
  const ValueTables tables(rules_, training_.knowledge());
  const Exercise exercise = training_.exercise();
  std::vector<std::vector<Lesson>> shares((exercise.last - exercise.first + games_a_share - 1) /
                                          games_a_share);
  // The jobs below 0 are the nets' learning, which takes longest and so goes first.
  std::atomic<int> next = -training_.parts_to_learn();
  workers_.run([&](int worker) {
    for (int job = next++; job < std::ssize(shares); job = next++) {
      if (job < 0) {
        training_.learn(-1 - job);
        continue;
      }
      if (!practices_[worker]) practices_[worker].emplace(rules_, course_);
      Exercise share = exercise;
      share.first += job * games_a_share;
      share.last = std::min(share.last, share.first + games_a_share);
      practices_[worker]->play(tables, share, shares[job]);
    }
  });
  std::vector<Lesson> lessons;
  for (std::vector<Lesson>& share : shares)
    std::move(share.begin(), share.end(), std::back_inserter(lessons));
  training_.finish_step(std::move(lessons));
}

}  // namespace attrition::engine

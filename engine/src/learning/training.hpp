#pragma once

#include <functional>
#include <optional>

#include "learning/network.hpp"

namespace attrition::engine {

/// Training, as a series of steps. In each, some games are played with the nets as they stand,
/// anywhere and in any order, while the nets learn from the games of the step before. So the result
/// does not depend on how the work is shared out.
class Training {
 public:
  /// With `earlier` knowledge of much the same rules, it starts from that and takes less long.
  Training(const Ruleset& rules, Course course, const Knowledge* earlier = nullptr);

  [[nodiscard]] bool done() const { return stage_ == Stage::done; }
  /// From 0 to 1.
  [[nodiscard]] float progress() const;

  // One step.

  [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
  [[nodiscard]] const Exercise& exercise() const { return exercise_; }

  /// Each of the parts must be learnt once in a step, on any thread.
  [[nodiscard]] int parts_to_learn() const { return static_cast<int>(learners_.size()); }
  void learn(int part);

  /// Takes all the lessons of exercise(), in order, and begins the next step.
  void finish_step(std::vector<Lesson> lessons);

 private:
  enum class Stage : std::uint8_t { practice, last_lessons, exam, done };

  /// One for all the seats that are alike.
  struct Learner {
    Network network;
    std::vector<Lesson> waiting;
  };

  struct Seat {
    SideId side = 0;
    std::size_t learner = 0;
    float wins = 0;  ///< The share of its recent games.
  };

  void copy_nets();
  void set_practice();
  void mark_exam(std::span<const Lesson> lessons);

  Course course_;
  Knowledge knowledge_;
  bool starts_afresh_;
  std::uint64_t budget_;
  std::uint32_t most_games_;
  std::vector<Learner> learners_;
  std::vector<Seat> seats_;
  Stage stage_ = Stage::practice;
  Exercise exercise_;
  float rate_ = 0;
  std::uint32_t games_ = 0;
  std::uint64_t playing_effort_ = 0;
};

/// Calls `work(int worker)` once for each of some workers, at the same time if it can.
struct Workers {
  int count = 1;
  std::function<void(const std::function<void(int)>& work)> run = [](const auto& work) { work(0); };
};

/// A training with the tables at which its games are played.
class Trainer {
 public:
  Trainer(const Ruleset& rules, Course course, const Knowledge* earlier, Workers workers = {})
      : rules_(rules),
        course_(course),
        training_(rules, course, earlier),
        workers_(std::move(workers)),
        practices_(workers_.count) {}

  [[nodiscard]] const Training& training() const { return training_; }
  /// Takes one step, which lasts some hundredths of a second.
  void step();

 private:
  const Ruleset& rules_;
  Course course_;
  Training training_;
  Workers workers_;
  std::vector<std::optional<Practice>> practices_;  ///< By worker.
};

}  // namespace attrition::engine

#pragma once

#include "learning/course.hpp"
#include "learning/learner.hpp"

namespace attrition::engine {

// The games that a learner plays to learn from.

/// One side's positions in one game, and how that came out.
struct Lesson {
  std::vector<LevelChange> changes;
  std::vector<std::uint32_t> ends;  ///< For each position, where its changes end.
  float reward = 0;
  std::uint32_t effort = 0;  ///< What playing it has cost, in about a hundredth of a microsecond.
  SideId side = 0;
};

/// What some practice games are to be. Each depends on nothing but this, its number and the nets.
struct Exercise {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  std::uint32_t greedy_in_1024 = 0;  ///< How often `greedy` stands in for a side, to show it a way.
  std::uint32_t spends_in_1024 = 0;
  std::uint32_t random_in_1024 = 0;
  NetValue noise = 0;
  NetValue bias = 0;
  /// Nobody explores, and the games come in sets on one seed: all learners, then `greedy` in each
  /// learner's seat in turn.
  std::uint32_t is_exam = 0;
};

/// Whether a game has gone on so long that there is no more to learn from it.
inline bool is_too_long(const Game& game, int rounds) {
  return game.round > rounds || game.actions > 4000;
}

/// What it costs to put a question and to take the action, besides the bot's own effort.
inline std::uint64_t effort_of_asking(const Game& game, std::size_t legal) {
  return 20 + 4 * game.slots_used + (legal == 1 ? 0 : 40);
}

/// From the sum over its questions. Units, auras and reactions make every step dearer.
inline std::uint64_t effort_of_game(const Game& game, std::uint64_t of_questions) {
  return (of_questions + game.work) * (game.rules.plan.capacity.extras ? 2 : 1);
}

class Practice {
 public:
  /// The other sides are played by their own bots.
  Practice(const Ruleset& rules, const Course& course);

  /// Adds a lesson for each learner in each game, in order.
  void play(const ValueTables& tables, const Exercise& exercise, std::vector<Lesson>& lessons);

 private:
  void play_game(const ValueTables& tables, const Exercise& exercise, std::uint32_t index,
                 std::span<Lesson> lessons);
  void record(Lesson& lesson, bool has_ended);

  Sides learners_;
  HandicapDealer handicaps_;
  Game game_;
  Observation observation_;
  std::vector<Action> legal_;
  LearnerBot* learner_;  ///< Within `guided_`.
  std::unique_ptr<Bot> guided_;
  std::unique_ptr<Bot> greedy_;
  std::array<std::unique_ptr<Bot>, limits::sides> others_;
  std::deque<Valuer> recorders_;  ///< By side.
};

/// The sides that learn: those asked for, the players', and any whose own bot must learn.
Sides learning_sides(const Ruleset& rules, Sides asked);

}  // namespace attrition::engine

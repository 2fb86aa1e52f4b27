#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "lab/statistics.hpp"
#include "lab/study.hpp"

namespace attrition::engine {

/// One thing that a designer should know about a game.
struct Finding {
  /// What is this grave or more is a fault.
  static constexpr int fault = 50;

  std::string kind;
  int gravity = 0;  ///< From 0 to 100.
  std::string text;
  std::string table;             ///< That holds its evidence.
  std::function<Node()> replay;  ///< Of a game that shows it. It may give null.
  Node subject = Node::table();  ///< Such as `side` and `card`.
  Node change;                   ///< One to try: values by path.
};

/// A study that can be part of a review.
class Inspection : public Study {
 public:
  using Study::Study;

  /// Their replays are good for as long as it lives.
  [[nodiscard]] virtual std::vector<Finding> findings() const = 0;
  /// Adds its own fields, tables and caveats.
  virtual void write(Answer& answer) const = 0;
  [[nodiscard]] Node answer() const override;

 protected:
  /// Schedules so many games, or as many as `effort` pays for, if that is not 0. The first few show
  /// what one costs, so the trial must call `count_effort`.
  void schedule_within(std::uint64_t trial, std::uint64_t games, std::uint64_t effort);
  void plan_ahead() override;
  [[nodiscard]] std::uint64_t games_to_come() const override;

  /// Of each game, on average, in a trial that has called `count_effort`.
  [[nodiscard]] std::uint64_t effort_a_game(std::uint64_t trial) const;
  /// For Finding::replay: the game that `keep_game` has kept in a trial.
  [[nodiscard]] std::function<Node()> replay_of(
      std::uint64_t trial, std::string name,
      std::shared_ptr<const LoadedRuleset> ruleset = nullptr) const;

 private:
  struct Ration {
    std::uint64_t trial = 0;
    std::uint64_t games = 0;
    std::uint64_t effort = 0;
    std::uint64_t scheduled = 0;
  };

  std::vector<Ration> rations_;  ///< Of the trials whose first games are still to come in.
};

/// Adds what the simulation's last game cost.
void count_effort(const Simulation& simulation, Tally& tally);

/// A game with a remark on one of its steps.
struct GameToKeep {
  std::uint64_t seed = 0;
  std::span<const Action> actions;
  std::size_t step = 0;
  std::string_view note;
};

/// Keeps a game as text, unless one of lower rank has that name. One that is far too long to watch
/// is cut short.
void keep_game(Tally& tally, const std::string& name, std::uint64_t rank, const Ruleset& rules,
               const GameToKeep& kept);

/// "3.5 points (2.1 to 4.9)", for a difference between shares.
std::string points_text(const Estimate& difference);

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/answer.hpp"
#include "lab/simulation.hpp"
#include "learning/course.hpp"
#include "loader/load.hpp"

namespace attrition::engine {

/// Any more, and a tally's sums could overflow.
inline constexpr std::uint64_t most_games = 1'000'000'000'000;

/// What every question is asked about.
struct Setup {
  std::shared_ptr<const LoadedRuleset> ruleset;
  std::uint64_t games = 0;
  std::uint64_t seed = 0;
  std::vector<std::string> bots;  ///< One for each side.
  Sides own_bots = 0;  ///< None was asked for these, so a changed ruleset may give them another.
  std::vector<std::string> measures;  ///< Expressions, to be read at the end of each game.
  /// If set, a study that can plays as many games as this pays for, and not `games`. See Question.
  std::uint64_t effort = 0;
  Course course;  ///< For the bots that learn. Its sides are filled in.

  [[nodiscard]] std::vector<std::string> bots_for(const Ruleset& rules) const;
};

/// The sides that people play; all of them, if none is.
std::vector<SideId> players_of(const Ruleset& rules);

/// In Ruleset::probes, the measures follow a Condition's two.
inline constexpr std::size_t first_measure = 2;
std::vector<std::string> probes_with_measures(std::vector<std::string> probes,
                                              const std::vector<std::string>& measures);

/// A change to the ruleset under study.
struct Change {
  std::vector<std::string> variants;
  std::vector<std::string> overrides;

  bool operator==(const Change& other) const = default;
};

/// Games `first` to `last - 1` of one trial. What a trial is, only its study knows: a point of a
/// sweep, say.
struct Batch {
  std::uint64_t trial = 0;
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  bool operator==(const Batch& other) const = default;
};

/// One for each ruleset that a trial plays.
using Tallies = std::vector<Tally>;

/// A ruleset with its bots, ready to play.
struct Simulator {
  /// What is to differ from the setup.
  struct Lineup {
    std::vector<std::string> bots;
    const LoadedRuleset* teacher = nullptr;  ///< See LearningCoach.
  };

  /// It trains any bots that need that.
  Simulator(std::shared_ptr<const LoadedRuleset> given, const Setup& setup, const Lineup& lineup);
  Simulator(std::shared_ptr<const LoadedRuleset> given, const Setup& setup)
      : Simulator(std::move(given), setup, {}) {}

  std::shared_ptr<const LoadedRuleset> ruleset;
  Simulation simulation;
  /// By game, for a study that measures many trials from the same ones. 0 until it has been played.
  std::vector<std::int32_t> endings;
};
using Simulators = std::deque<Simulator>;

/// A question that is answered by playing games. Whoever runs it takes batches, has a BatchRunner
/// play them anywhere, and adds their tallies in any order; the final answer depends on none of
/// that.
class Study {
 public:
  /// `probes` are a Condition's.
  explicit Study(Setup setup, std::vector<std::string> probes = {});
  virtual ~Study() = default;

  /// About `games` games' worth. Nothing, if it is done or must first have the batches that are
  /// out. It passes over trials that are set up like any of `held_up`.
  virtual std::optional<Batch> next(std::uint64_t games, std::span<const std::uint64_t> held_up);
  virtual void add(const Batch& batch, const Tallies& tallies);

  [[nodiscard]] virtual bool done() const { return out_ == 0 && queue_.empty(); }
  [[nodiscard]] virtual std::uint64_t games_played() const { return played_; }
  /// It can change, in a study that decides as it goes.
  [[nodiscard]] virtual std::uint64_t games_expected() const {
    return scheduled_ + games_to_come();
  }

  /// From the games so far.
  [[nodiscard]] virtual Node answer() const = 0;

  /// Plays all that is left on this thread, and answers.
  Node finish();

  // These three are called from any thread at any time, so they read nothing that changes.

  /// Adds those that a trial plays: by default, the base. Throws an Error if one is refused.
  virtual void set_up(std::uint64_t trial, Simulators& simulators) const;
  /// The first trial that is set up as this one is.
  [[nodiscard]] virtual std::uint64_t set_up_like(std::uint64_t trial) const { return trial; }
  /// It may be paused, and then called again with the same batch.
  [[nodiscard]] virtual Tallies play(const Batch& batch, Simulators& simulators) const = 0;

 protected:
  void schedule(Batch batch);
  /// Drops whatever has not been handed out.
  void stop();
  /// Called after each `add`, to schedule more or to stop.
  virtual void plan_ahead() {}
  [[nodiscard]] virtual std::uint64_t games_to_come() const { return 0; }

  /// An empty one, until some of its games are in.
  [[nodiscard]] const Tally& tally(std::uint64_t trial, std::size_t index = 0) const;

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Ruleset& base_rules() const { return setup_.ruleset->rules; }
  /// Loads the changed ruleset, with the probes. It has the same sides as the base.
  [[nodiscard]] std::shared_ptr<const LoadedRuleset> ruleset_with(const Change& change) const;

  /// The same for another tree, which is not read from the base's options.
  [[nodiscard]] std::shared_ptr<const LoadedRuleset> ruleset_from(const Node& written,
                                                                  LoadOptions options,
                                                                  const std::string& name) const;
  /// Adds the seed and the bots.
  void sign(Answer& answer) const;
  /// The same, with the caveats of a study of several rulesets.
  void sign_with_caveats(Answer& answer) const;

 private:
  struct Waiting {
    Batch left;
    std::uint64_t dealt = 0;
    std::uint64_t quota = 1;  ///< Its turn lasts until it has been dealt this many games.
  };

  Setup setup_;
  std::vector<std::string> probes_;
  std::vector<Waiting> queue_;
  std::size_t turn_ = 0;
  std::size_t out_ = 0;
  std::uint64_t scheduled_ = 0;
  std::uint64_t played_ = 0;
  std::map<std::uint64_t, Tallies> tallies_;
};

/// Plays a study's batches on one thread. It needs only a study that was made alike, which may be
/// another's copy. Rulesets and bots are slow to make and large, so it keeps those of the latest
/// trial, and no others.
class BatchRunner {
 public:
  explicit BatchRunner(const Study& study) : study_(study) {}

  /// Throws an Error if the trial's ruleset is refused.
  Tallies play(const Batch& batch);
  /// Gives nothing once it `is_time` to pause, even within a game. The same batch then goes on from
  /// there, if it is the next that is asked for.
  std::optional<Tallies> play_until(const Batch& batch, const std::function<bool()>& is_time);

 private:
  void set_up(std::uint64_t trial);

  const Study& study_;
  std::optional<std::uint64_t> trial_;
  std::optional<Batch> paused_;
  std::function<bool()> is_time_to_pause_;
  Simulators simulators_;
};

}  // namespace attrition::engine

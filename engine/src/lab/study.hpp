#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/answer.hpp"
#include "lab/simulation.hpp"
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

  [[nodiscard]] std::vector<std::string> bots_for(const Ruleset& rules) const;
};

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
};

/// One for each ruleset that a trial plays.
using Tallies = std::vector<Tally>;

using Rulesets = std::vector<std::shared_ptr<const LoadedRuleset>>;

/// A ruleset with its bots, ready to play.
struct Simulator {
  /// It trains any bots that need that.
  Simulator(std::shared_ptr<const LoadedRuleset> given, const Setup& setup);

  std::shared_ptr<const LoadedRuleset> ruleset;
  Simulation simulation;
};
using Simulators = std::deque<Simulator>;

/// A question that is answered by playing games. Whoever runs it takes batches, has a BatchRunner
/// play them anywhere, and adds their tallies in any order; the final answer depends on none of
/// that.
class Study {
 public:
  explicit Study(Setup setup, std::vector<std::string> probes = {})
      : setup_(std::move(setup)), probes_(std::move(probes)) {}
  virtual ~Study() = default;

  /// About `games` games' worth. Nothing, if it is done or must first have the batches that are
  /// out.
  std::optional<Batch> next(std::uint64_t games);
  void add(const Batch& batch, const Tallies& tallies);

  [[nodiscard]] bool done() const { return out_ == 0 && queue_.empty(); }
  [[nodiscard]] std::uint64_t games_played() const { return played_; }
  /// It can change, in a study that decides as it goes.
  [[nodiscard]] std::uint64_t games_expected() const { return scheduled_ + games_to_come(); }

  /// From the games so far.
  [[nodiscard]] virtual Node answer() const = 0;

  /// Plays all that is left on this thread, and answers.
  Node finish();

 protected:
  friend class BatchRunner;

  // These two are called from any thread at any time, so they read nothing that changes.
  /// Those that a trial plays: by default, the base. Throws an Error if one is refused.
  [[nodiscard]] virtual Rulesets rulesets_of(std::uint64_t trial) const;
  /// `simulators` has one for each of those.
  [[nodiscard]] virtual Tallies play(const Batch& batch, Simulators& simulators) const = 0;

  void schedule(Batch batch);
  /// Drops whatever has not been handed out.
  void stop();
  /// Called after each `add`, to schedule more or to stop.
  virtual void review() {}
  [[nodiscard]] virtual std::uint64_t games_to_come() const { return 0; }

  /// An empty one, until some of its games are in.
  [[nodiscard]] const Tally& tally(std::uint64_t trial, std::size_t index = 0) const;

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Ruleset& base_rules() const { return setup_.ruleset->rules; }
  /// Loads the changed ruleset, with the probes. It has the same sides as the base.
  [[nodiscard]] std::shared_ptr<const LoadedRuleset> ruleset_with(const Change& change) const;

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

 private:
  const Study& study_;
  std::optional<std::uint64_t> trial_;
  Simulators simulators_;
};

}  // namespace attrition::engine

#include "document/english.hpp"
#include "lab/questions/questions.hpp"
#include "lab/report/measures.hpp"
#include "lab/report/outcomes.hpp"
#include "lab/report/reporter.hpp"
#include "lab/statistics.hpp"

namespace attrition::engine {
namespace {

/// The lowest and the highest that some figure gets.
class Extremes {
 public:
  void see(const Estimate& estimate, std::uint64_t point) {
    if (!lowest_.estimate.is_known() || estimate.value < lowest_.estimate.value) {
      lowest_ = {estimate, point};
    }
    if (!highest_.estimate.is_known() || estimate.value > highest_.estimate.value) {
      highest_ = {estimate, point};
    }
  }

  [[nodiscard]] std::string sentence(const std::string& figure, const Grid& grid) const {
    if (lowest_.estimate.high >= highest_.estimate.low) {
      return fill_in("{} does not clearly change.", {figure});
    }
    return fill_in("{} runs from {} at {}, to {} at {}.",
                   {figure, lowest_.estimate.text(), grid.text(lowest_.point),
                    highest_.estimate.text(), grid.text(highest_.point)});
  }

 private:
  struct Seen {
    Estimate estimate;
    std::uint64_t point = 0;
  };

  Seen lowest_;
  Seen highest_;
};

/// A trial is a point of the grid. All play the same games.
class Sweep final : public Study {
 public:
  Sweep(Setup given, Grid grid) : Study(std::move(given)), grid_(std::move(grid)) {
    for (std::uint64_t point = 0; point < grid_.size(); ++point)
      schedule({point, 0, setup().games});
  }

  void set_up(std::uint64_t trial, Simulators& simulators) const override {
    simulators.emplace_back(ruleset_with(grid_.change(trial)), setup());
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    const auto& ruleset = simulators[0].ruleset;
    Simulation& simulation = simulators[0].simulation;
    Tallies tallies(1);
    Reporter reporter(ruleset->rules, tallies[0], Reporter::Detail::outcomes);
    for (std::uint64_t game = batch.first; game < batch.last; ++game) {
      reporter.play(simulation, game);
    }
    name_causes(ruleset->rules, tallies[0]);
    return tallies;
  }

  [[nodiscard]] Node answer() const override {
    Answer answer;
    answer.field("games", setup().games);
    sign_with_caveats(answer);
    if (games_played() == 0) return answer.take();

    Extremes wins;
    Extremes rounds;
    MeasureList measures(setup().measures);
    answer.table("points", "At each value, on the same seeds");
    for (std::uint64_t point = 0; point < grid_.size(); ++point) {
      const Tally& games = tally(point);
      if (games.summary.games == 0) continue;
      add_overview(base_rules(), games, answer.row({{"values", grid_.values(point)}}));
      wins.see(rate_of(games.summary.wins[0], games.summary.games), point);
      rounds.see(mean_of(games.lengths()), point);
      const Member lead{"values", grid_.values(point)};
      measures.add(games, &lead);
    }
    answer.finding(wins.sentence("The share of wins for " + base_rules().sides[0].name, grid_));
    answer.finding(rounds.sentence("The mean number of rounds", grid_));
    measures.write(answer);
    return answer.take();
  }

 private:
  Grid grid_;
};

}  // namespace

std::unique_ptr<Study> make_sweep(Setup setup, Grid grid) {
  return std::make_unique<Sweep>(std::move(setup), std::move(grid));
}

}  // namespace attrition::engine

#include <algorithm>
#include <cmath>
#include <tuple>

#include "document/english.hpp"
#include "lab/questions/questions.hpp"
#include "lab/report/measures.hpp"
#include "lab/report/outcomes.hpp"
#include "lab/report/reporter.hpp"
#include "lab/statistics.hpp"

// A search in three stages. Scouting tries a coarse lattice with few games, then closes in on the
// best point. The finalists get all their games. The winner of so many tries has been lucky as well
// as good, so the answer comes from games that played no part in choosing it.

namespace attrition::engine {
namespace {

constexpr std::uint64_t lattice_points = 100;
constexpr std::size_t most_points_tried = 600;
constexpr std::size_t finalists = 4;

/// A trial is a point of the grid; with the size of the grid added, it is that point on fresh
/// seeds.
class Tuning final : public Study {
 public:
  Tuning(Setup given, Grid grid, Target target)
      : Study(std::move(given), target.condition.probes()),
        grid_(std::move(grid)),
        target_(std::move(target)),
        scouting_games_(std::min(setup().games, std::max<std::uint64_t>(setup().games / 10, 100))),
        strides_(grid_.axes.size(), 1) {
    scout_lattice();
  }

  void set_up(std::uint64_t trial, Simulators& simulators) const override {
    simulators.emplace_back(ruleset_with(grid_.change(trial % grid_.size())), setup());
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    const auto& ruleset = simulators[0].ruleset;
    Simulation& simulation = simulators[0].simulation;
    Tallies tallies(1);
    Bars& met = tallies[0].bars("met");
    Reporter reporter(ruleset->rules, tallies[0], Reporter::Detail::outcomes);
    Matcher matcher(target_.condition);
    reporter.attach(matcher);
    for (std::uint64_t game = batch.first; game < batch.last; ++game) {
      reporter.play(simulation, game);
      met.add(matcher.match ? 1 : 0, game);
    }
    name_causes(ruleset->rules, tallies[0]);
    return tallies;
  }

  [[nodiscard]] Node answer() const override {
    Answer answer;
    answer.field("games", setup().games);
    sign_with_caveats(answer);
    if (done()) write_verdict(answer);
    answer.table("tried", "The values tried, best first");
    for (const std::uint64_t point : ranked()) {
      if (tally(point).summary.games == 0) continue;
      add_overview(
          base_rules(), tally(point),
          answer.row({{"values", grid_.values(point)}, {"met", result_at(point).to_node()}}));
    }
    return answer.take();
  }

 private:
  enum class Stage : std::uint8_t { scouting, finals, confirming };
  using Places = std::vector<std::size_t>;

  [[nodiscard]] std::size_t length(std::size_t axis) const {
    return grid_.axes[axis].values.size();
  }

  /// Tries every combination of these places on each axis that has not been tried.
  void scout(const std::vector<Places>& choices) {
    std::vector<std::uint64_t> points{0};
    for (std::size_t axis = 0; axis < choices.size(); ++axis) {
      std::vector<std::uint64_t> longer;
      for (const std::uint64_t point : points) {
        for (const std::size_t place : choices[axis])
          longer.push_back(point * length(axis) + place);
      }
      points = std::move(longer);
    }
    for (const std::uint64_t point : points) {
      if (std::find(tried_.begin(), tried_.end(), point) != tried_.end()) continue;
      tried_.push_back(point);
      schedule({point, 0, scouting_games_});
    }
  }

  /// Thins out the longest axis until the lattice is small enough. It keeps both ends of each.
  void scout_lattice() {
    while (true) {
      std::vector<Places> choices(strides_.size());
      std::uint64_t points = 1;
      std::size_t longest = 0;
      for (std::size_t axis = 0; axis < choices.size(); ++axis) {
        for (std::size_t place = 0; place + 1 < length(axis); place += strides_[axis]) {
          choices[axis].push_back(place);
        }
        choices[axis].push_back(length(axis) - 1);
        points *= choices[axis].size();
        if (choices[axis].size() > choices[longest].size()) longest = axis;
      }
      if (points <= lattice_points) return scout(choices);
      strides_[longest] *= 2;
    }
  }

  /// Looks round the best point, ever more closely. False once all its neighbours are known.
  bool close_in() {
    const Places best = grid_.places(ranked().front());
    for (bool coarse = true; coarse && done() && tried_.size() < most_points_tried;) {
      coarse = false;
      std::vector<Places> choices;
      for (std::size_t axis = 0; axis < best.size(); ++axis) {
        const std::size_t stride = strides_[axis] = std::max<std::size_t>(strides_[axis] / 2, 1);
        coarse = coarse || stride > 1;
        choices.push_back({best[axis] - std::min(best[axis], stride), best[axis],
                           std::min(best[axis] + stride, length(axis) - 1)});
      }
      scout(choices);
    }
    return !done();
  }

  void plan_ahead() override {
    if (!done() || stage_ == Stage::confirming) return;
    if (stage_ == Stage::scouting) {
      if (close_in()) return;
      stage_ = Stage::finals;
      const std::vector<std::uint64_t> points = ranked();
      for (std::size_t rank = 0; rank < std::min(finalists, points.size()); ++rank) {
        schedule({points[rank], scouting_games_, setup().games});
      }
      if (!done()) return;
    }
    stage_ = Stage::confirming;
    schedule({grid_.size() + ranked().front(), setup().games, 2 * setup().games});
  }

  [[nodiscard]] std::uint64_t games_to_come() const override {
    if (stage_ == Stage::confirming) return 0;
    return setup().games * (stage_ == Stage::scouting ? finalists + 1 : 1);
  }

  [[nodiscard]] Estimate result_at(std::uint64_t trial) const {
    if (target_.is_mean) return mean_of_measure(tally(trial), 0);
    return rate_of(tally(trial).bars("met")[1].count, tally(trial).summary.games);
  }

  [[nodiscard]] bool has_no_most() const {
    return target_.is_mean ? std::isinf(target_.max) : target_.max == 1;
  }
  [[nodiscard]] bool has_no_least() const {
    return target_.is_mean ? std::isinf(target_.min) : target_.min == 0;
  }

  /// From the middle of the target, or else from its open end.
  [[nodiscard]] double distance(double result) const {
    return has_no_most()    ? -result
           : has_no_least() ? result
                            : std::abs(result - (target_.min + target_.max) / 2);
  }

  /// One of the players that never wins. Nobody wants such values, unless they say who should win.
  [[nodiscard]] std::optional<SideId> hopeless_side(const Tally& games) const {
    if (target_.condition.winner || games.summary.games == 0) return {};
    for (const SideId side : players_of(base_rules())) {
      if (games.summary.wins[side] == 0 && games.summary.ties < games.summary.games) return side;
    }
    return {};
  }

  /// Of two values that both meet the target, one at which every player can win comes first.
  [[nodiscard]] int grade_of(std::uint64_t point) const {
    const double result = result_at(point).value;
    return result < target_.min || result > target_.max ? 2 : hopeless_side(tally(point)) ? 1 : 0;
  }

  /// Finalists first. Where no game meets a condition on rounds, the mean shows the way.
  [[nodiscard]] std::vector<std::uint64_t> ranked() const {
    const Condition& condition = target_.condition;
    std::vector<std::tuple<bool, int, double, double, std::uint64_t>> scores;
    for (const std::uint64_t point : tried_) {
      const double rounds = mean_of(tally(point).lengths()).value;
      scores.emplace_back(
          tally(point).summary.games < setup().games, grade_of(point),
          distance(result_at(point).value),
          std::max({condition.first_round - rounds, rounds - condition.last_round, 0.0}), point);
    }
    std::sort(scores.begin(), scores.end());
    std::vector<std::uint64_t> points;
    points.reserve(scores.size());
    for (const auto& score : scores) points.push_back(std::get<4>(score));
    return points;
  }

  [[nodiscard]] std::string target_text() const {
    const auto figure = [&](double end) {
      return target_.is_mean ? decimal(end, 1) : percent(end);
    };
    if (has_no_most()) return "at least " + figure(target_.min);
    if (has_no_least()) return "at most " + figure(target_.max);
    return fill_in("{} to {}", {figure(target_.min), figure(target_.max)});
  }

  void write_verdict(Answer& answer) const {
    const std::uint64_t best = ranked().front();
    const Tally& fresh = tally(grid_.size() + best);
    const Estimate share = result_at(grid_.size() + best);
    const double low = to_six_places(share.low);
    const double high = to_six_places(share.high);
    const bool met = low >= target_.min && high <= target_.max;
    const bool missed = high < target_.min || low > target_.max;

    answer.finding(fill_in(met      ? "The target of {} is met with {}."
                           : missed ? "No value tried meets the target of {}. The nearest is {}."
                                    : "The target of {} is within reach of {}; more games would "
                                      "settle it.",
                           {target_text(), grid_.text(best)}));
    answer.finding(fill_in(
        "In {} on fresh seeds, {}.",
        {games_text(setup().games),
         target_.is_mean
             ? fill_in("{} is {} on average", {setup().measures.front(), share.text()})
             : fill_in("{} end{}", {share.text(), target_.condition.ending_text(base_rules())})}));
    if (const std::optional<SideId> side = hopeless_side(fresh))
      answer.finding(fill_in("But with these values, no game at all is a win for {}.",
                             {base_rules().sides[*side].name}));
    answer.field("verdict", met ? "met" : missed ? "missed" : "close");
    answer.field("values", grid_.values(best));
    answer.field("met", share.to_node());
    answer.table("lengths", "When it ends, on fresh seeds");
    add_length_rows(fresh, answer);
    MeasureList measures(setup().measures);
    measures.add(fresh);
    measures.write(answer);
  }

  Grid grid_;
  Target target_;
  std::uint64_t scouting_games_;
  Stage stage_ = Stage::scouting;
  Places strides_;
  std::vector<std::uint64_t> tried_;
};

}  // namespace

std::unique_ptr<Study> make_tuning(Setup setup, Grid grid, Target target) {
  return std::make_unique<Tuning>(std::move(setup), std::move(grid), std::move(target));
}

}  // namespace attrition::engine

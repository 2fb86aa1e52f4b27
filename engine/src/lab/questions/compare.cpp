#include <cmath>

#include "document/english.hpp"
#include "lab/questions/questions.hpp"
#include "lab/report/measures.hpp"
#include "lab/report/outcomes.hpp"
#include "lab/report/reporter.hpp"
#include "lab/statistics.hpp"

// Each rival meets the same luck in game after game, and its differences from the first are taken
// game by game. Most of the luck cancels, so the intervals are narrower than two reports would
// give.

namespace attrition::engine {
namespace {

std::string change_in(Outcome outcome) { return fill_in("change.{}", {int{outcome}}); }

/// Plays one rival, and counts its games and their differences from the base.
class RivalCounter {
 public:
  struct Ending {
    Outcome outcome;
    std::int32_t round;
  };

  RivalCounter(Simulator& simulator, Tally& tally)
      : simulation_(simulator.simulation),
        reporter_(simulator.ruleset->rules, tally, Reporter::Detail::outcomes),
        rounds_(tally.bars("change.rounds")) {
    for (const Outcome outcome : outcomes_under(simulator.ruleset->rules)) {
      outcomes_.emplace_back(outcome, &tally.bars(change_in(outcome)));
    }
  }

  Ending play(std::uint64_t number) {
    const Game& game = reporter_.play(simulation_, number);
    return {outcome_of(game), game.round};
  }

  void play_against(Ending base, std::uint64_t number) {
    const Ending own = play(number);
    rounds_.add(own.round - base.round, number);
    for (const auto& [outcome, changes] : outcomes_) {
      changes->add(int{own.outcome == outcome} - int{base.outcome == outcome}, number);
    }
  }

 private:
  Simulation& simulation_;
  Reporter reporter_;
  Bars& rounds_;
  std::vector<std::pair<Outcome, Bars*>> outcomes_;
};

/// Some games that changed in the same direction as the overall difference.
Node changed_games(const Bars& changes, const Estimate& difference) {
  Bar games;
  for (const Bar& bar : changes.all()) {
    if (bar.key == 0 || (bar.key < 0) != (difference.value < 0)) continue;
    for (const std::uint64_t game : bar.examples) games.cite(game);
  }
  return examples_of(games);
}

/// "3.1 (2.4 to 3.8)", whichever way it went.
std::string size_of(const Estimate& difference) {
  const double scale = difference.kind == Estimate::Kind::rate ? 100 : 1;
  const double near = std::abs(difference.value < 0 ? difference.high : difference.low);
  const double far = std::abs(difference.value < 0 ? difference.low : difference.high);
  return Estimate{Estimate::Kind::mean, std::abs(difference.value) * scale, near * scale,
                  far * scale}
      .text();
}

class Comparison final : public Study {
 public:
  Comparison(Setup given, std::vector<Rival> rivals)
      : Study(std::move(given)), rivals_(std::move(rivals)) {
    for (const Rival& rival : rivals_) {
      rulesets_.push_back(rival.other
                              ? ruleset_from(rival.other->written, rival.other->options, rival.name)
                              : ruleset_with(rival.change));
    }
    if (rivals_.back().other) changes_ = changes_between(*rulesets_.front(), *rulesets_.back());
    schedule({0, 0, setup().games});
  }

  void set_up(std::uint64_t /*trial*/, Simulators& simulators) const override {
    for (const auto& ruleset : rulesets_) simulators.emplace_back(ruleset, setup());
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    Tallies tallies(rivals_.size());
    std::vector<std::unique_ptr<RivalCounter>> counters;
    for (std::size_t index = 0; index < rivals_.size(); ++index) {
      counters.push_back(std::make_unique<RivalCounter>(simulators[index], tallies[index]));
    }
    for (std::uint64_t game = batch.first; game < batch.last; ++game) {
      const RivalCounter::Ending base = counters.front()->play(game);
      for (std::size_t index = 1; index < counters.size(); ++index) {
        counters[index]->play_against(base, game);
      }
    }
    for (std::size_t index = 0; index < tallies.size(); ++index) {
      name_causes(rulesets_[index]->rules, tallies[index]);
    }
    return tallies;
  }

  [[nodiscard]] Node answer() const override {
    Answer answer;
    answer.field("games", games_played());
    sign_with_caveats(answer);
    if (changes_) write_changes(answer);
    if (games_played() == 0) return answer.take();

    answer.table("variants", "Side by side, on the same seeds");
    each_rival([&](const Member& lead, const Ruleset& rules, const Tally& games) {
      add_overview(rules, games, answer.row({lead}));
    });
    answer.table("differences", "Differences from " + rivals_.front().name);
    for (std::size_t index = 1; index < rivals_.size(); ++index) write_differences(index, answer);
    answer.table("causes", "What ends the game");
    each_rival([&](const Member& lead, const Ruleset& rules, const Tally& games) {
      add_cause_rows(rules, games, answer, &lead);
    });
    MeasureList measures(setup().measures);
    answer.table("lengths", "When it ends");
    each_rival([&](const Member& lead, const Ruleset& /*rules*/, const Tally& games) {
      add_length_rows(games, answer, &lead);
      measures.add(games, &lead);
    });
    measures.write(answer);
    return answer.take();
  }

 private:
  template <class Write>
  void each_rival(Write write) const {
    for (std::size_t index = 0; index < rivals_.size(); ++index) {
      write({"variant", rivals_[index].name}, rulesets_[index]->rules, tally(0, index));
    }
  }

  void write_changes(Answer& answer) const {
    constexpr std::size_t most_told = 12;
    const std::vector<Node>& changes = changes_->items();
    answer.field("changes", *changes_);
    if (changes.empty()) answer.finding("The two have the same rules.");
    for (const Node& change : std::span(changes).first(std::min(changes.size(), most_told)))
      answer.finding(change["text"].string());
    if (changes.size() > most_told)
      answer.finding(fill_in(
          "And {}.", {count_of(std::ssize(changes) - std::int64_t{most_told}, "more change")}));
  }

  void write_differences(std::size_t index, Answer& answer) const {
    const auto add_row = [&](const std::string& id, const std::string& name, const Bars& changes,
                             const Estimate& difference) {
      answer.row({{"variant", rivals_[index].name},
                  {"id", id},
                  {"name", name},
                  {"difference", difference.to_node()},
                  {"clear", difference.excludes(0)},
                  {"examples", changed_games(changes, difference)}});
      return difference.excludes(0);
    };

    std::vector<std::string> clear;
    const Bars& rounds = tally(0, index).bars("change.rounds");
    if (const Estimate longer = mean_of(rounds); add_row("rounds", "Rounds", rounds, longer)) {
      clear.push_back(fill_in("games are {} rounds {}",
                              {size_of(longer), longer.value < 0 ? "shorter" : "longer"}));
    }
    bool is_first_told = false;
    for (const Outcome outcome : outcomes_under(base_rules())) {
      const Bars& changes = tally(0, index).bars(change_in(outcome));
      const Estimate rise = paired_rate_of(changes);
      const std::string id = outcome_id(base_rules(), outcome);
      if (tally(0, index).summary.count(outcome) + tally(0).summary.count(outcome) == 0) continue;
      if (!add_row(id, outcome_name(base_rules(), outcome), changes, rise)) continue;
      // Between two sides, a change in the first's wins implies the rest.
      if (is_first_told && (outcome == 1 || outcome == tied)) continue;
      is_first_told |= outcome == 0 && base_rules().sides.size() == 2;
      const std::string what = outcome < tied    ? "wins for " + base_rules().sides[outcome].name
                               : outcome == tied ? "ties"
                               : outcome == lost_alone ? id
                                                       : "unfinished games";
      clear.push_back(
          fill_in("{} {} by {} points", {what, rise.value < 0 ? "fall" : "rise", size_of(rise)}));
    }
    answer.finding(fill_in(
        "{}: {}.", {rivals_[index].name, clear.empty() ? "no clear difference" : series(clear)}));
  }

  std::vector<Rival> rivals_;
  /// All are kept, since every batch plays them all. There are at most 33.
  std::vector<std::shared_ptr<const LoadedRuleset>> rulesets_;
  std::optional<Node> changes_;  ///< Between two versions.
};

}  // namespace

std::unique_ptr<Study> make_comparison(Setup setup, std::vector<Rival> rivals) {
  return std::make_unique<Comparison>(std::move(setup), std::move(rivals));
}

}  // namespace attrition::engine

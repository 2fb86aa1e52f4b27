#include <algorithm>
#include <array>

#include "document/english.hpp"
#include "lab/report/trust.hpp"
#include "lab/review/inspections.hpp"

// Ever better bots take each player's seat in turn, on the same luck and against the same
// opponents.

namespace attrition::engine {
namespace {

constexpr std::array<std::string_view, 4> rungs{"random", "greedy", "learner", "search"};
constexpr std::size_t learner_rung = 2;
constexpr std::size_t top_rung = 3;
constexpr double mostly_luck = 0.9;

/// A trial is a rung in a seat. Its tally has the rung's games, and for the learner and above, how
/// they differ from those of `random` and of the learner.
class SkillLadder final : public Inspection {
 public:
  explicit SkillLadder(Setup given)
      : Inspection(std::move(given)), seats_(players_of(base_rules())) {
    const std::uint64_t games = (setup().games + seats_.size() - 1) / seats_.size();
    for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
      for (const SideId seat : seats_)
        schedule_within(trial_for(rung, seat), games, setup().effort / seats_.size());
    }
  }

  void set_up(std::uint64_t trial, Simulators& simulators) const override {
    const std::size_t rung = trial / limits::sides;
    Simulator::Lineup lineup{setup().bots};
    const auto seat = [&](std::size_t which) {
      lineup.bots[trial % limits::sides] = rungs[which];
      simulators.emplace_back(setup().ruleset, setup(), lineup);
    };
    seat(rung);
    if (rung >= learner_rung) seat(rung == top_rung ? learner_rung : 0);
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    const auto seat = static_cast<SideId>(batch.trial % limits::sides);
    Tallies tallies(1);
    Simulation& simulation = simulators[0].simulation;
    std::vector<Action> actions;
    for (std::uint64_t number = batch.first; number < batch.last; ++number) {
      actions.clear();
      const Game& game = simulation.play(number, nullptr, &actions);
      count_effort(simulation, tallies[0]);
      tallies[0].summary.add(game, number);
      if (simulators.size() == 1) continue;
      const Game& other = simulators[1].simulation.play(number);
      // What planning gains is told in points of wins, so a tie is none.
      const int lead = batch.trial == trial_for(top_rung, seat)
                           ? int{outcome_of(game) == seat} - int{outcome_of(other) == seat}
                           : lead_for(seat, game, other);
      tallies[0].bars("lead").add(lead, number);
      const bool is_finished = outcome_of(game) != left_unfinished;
      if (is_finished)
        keep_game(tallies[0], "best", number + (lead > 0 ? 0 : most_games), base_rules(),
                  {game.seed, actions});
    }
    return tallies;
  }

  void write(Answer& answer) const override {
    Node ladder = Node::list();
    answer.table("ladder", seats_.size() > 1
                               ? "Wins in each seat by turns, against the others' bots"
                               : "Wins by each bot");
    for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
      if (games_of(rung) == 0) continue;
      ladder.push(answer.row(
          {{"bot", rungs[rung]}, {"wins", wins_of(rung).to_node()}, {"games", games_of(rung)}}));
    }
    answer.field("ladder", std::move(ladder));
    answer.field("luck", done() ? Node(to_six_places(luck())) : Node());
    if (!done()) return;
    const Estimate gain = paired_rate_of(lead_of(top_rung));
    answer.field("still_gains", gain.low > 0);
    if (gain.low > 0)
      answer.caveat(
          fill_in("Planning ahead still gains {} on the learner, so better players may move these "
                  "figures again.",
                  {points_text(gain)}));
    if (is_no_gain(lead_of(learner_rung)))
      answer.caveat(
          "The learner does no better than random play. Either choices hardly matter, or it has "
          "not understood the game.");
  }

  [[nodiscard]] std::vector<Finding> findings() const override {
    if (!done()) return {};
    const bool gains = wins_of(top_rung).low > wins_of(0).high;
    const bool is_luck = luck() >= mostly_luck && !gains;
    const std::string text = fill_in(
        "{} Random play wins {} of games, the greedy bot {}, the learner {} and search {}. Among "
        "such players, {} of the result is luck.",
        {is_luck                             ? "Choices hardly matter."
         : luck() >= mostly_luck             ? "Better play gains, but luck decides most games."
         : is_no_gain(lead_of(learner_rung)) ? "Better play shows no gain."
                                             : "Skill matters.",
         percent(wins_of(0).value), percent(wins_of(1).value), percent(wins_of(learner_rung).value),
         percent(wins_of(top_rung).value), decimal(100 * luck(), 0) + '%'});
    return {{is_luck ? "all_luck" : "skill", is_luck ? Finding::fault + 2 : 20, text, "ladder",
             replay_of(trial_for(learner_rung, seats_[0]), "best")}};
  }

 private:
  static std::uint64_t trial_for(std::size_t rung, SideId seat) {
    return rung * limits::sides + seat;
  }

  [[nodiscard]] std::uint64_t games_of(std::size_t rung) const {
    std::uint64_t games = 0;
    for (const SideId seat : seats_) games += tally(trial_for(rung, seat)).summary.games;
    return games;
  }

  [[nodiscard]] Estimate wins_of(std::size_t rung) const {
    std::uint64_t wins = 0;
    for (const SideId seat : seats_) wins += tally(trial_for(rung, seat)).summary.wins[seat];
    return rate_of(wins, games_of(rung));
  }

  [[nodiscard]] Bars lead_of(std::size_t rung) const {
    Bars lead;
    for (const SideId seat : seats_) {
      for (const Bar& bar : tally(trial_for(rung, seat)).bars("lead").all()) lead.add(bar);
    }
    return lead;
  }

  /// Of all the variance in whether a seat wins, the share that is left once its rung is known.
  [[nodiscard]] double luck() const {
    double within = 0;
    double all = 0;
    for (const SideId seat : seats_) {
      double mean = 0;
      for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
        const Summary& summary = tally(trial_for(rung, seat)).summary;
        const double share = rate_of(summary.wins[seat], summary.games).value;
        within += share * (1 - share) / rungs.size();
        mean += share / rungs.size();
      }
      all += mean * (1 - mean);
    }
    return all > 0 ? std::min(1.0, within / all) : 0;
  }

  std::vector<SideId> seats_;
};

}  // namespace

std::unique_ptr<Inspection> make_skill_ladder(Setup setup) {
  return std::make_unique<SkillLadder>(std::move(setup));
}

}  // namespace attrition::engine

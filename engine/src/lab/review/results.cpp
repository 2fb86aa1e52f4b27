#include <algorithm>

#include "document/english.hpp"
#include "lab/report/measures.hpp"
#include "lab/report/outcomes.hpp"
#include "lab/report/report.hpp"
#include "lab/report/reporter.hpp"
#include "lab/review/inspections.hpp"

namespace attrition::engine {
namespace {

/// How far past an even share of the wins a side must surely be, to be called favoured.
constexpr double unfair_lead = 0.05;
// Of a game against the rules.
constexpr double too_easy = 0.95;
constexpr double too_hard = 0.1;
constexpr double many_unfinished = 0.02;
constexpr std::uint64_t fewest_to_speak_of = 16;

std::string game_that_ends(Outcome outcome) { return fill_in("outcome.{}", {int{outcome}}); }

class Results final : public Inspection {
 public:
  explicit Results(Setup given) : Inspection(std::move(given)), players_(players_of(base_rules())) {
    schedule_within(0, setup().games, setup().effort);
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    Tallies tallies(1);
    const Ruleset& rules = simulators[0].ruleset->rules;
    Reporter reporter(rules, tallies[0], Reporter::Detail::outcomes);
    std::vector<Action> actions;
    for (std::uint64_t number = batch.first; number < batch.last; ++number) {
      actions.clear();
      const Game& game = reporter.play(simulators[0].simulation, number, &actions);
      count_effort(simulators[0].simulation, tallies[0]);
      for (const std::string& name : {game_that_ends(outcome_of(game)), std::string("any")})
        keep_game(tallies[0], name, number, rules, {game.seed, actions});
    }
    return tallies;
  }

  void write(Answer& answer) const override {
    if (summary().games == 0) return;
    add_rates(base_rules(), summary(), answer.field("rates", Node::table()));
    write_outcome_tables(base_rules(), tally(0), answer);
    MeasureList measures(setup().measures);
    measures.add(tally(0));
    measures.write(answer);
    write_caveats(base_rules(), summary().overflows, answer);
  }

  [[nodiscard]] std::vector<Finding> findings() const override {
    std::vector<Finding> found;
    if (!done() && summary().games < fewest_to_speak_of) return found;
    if (const Estimate share = rate_of(summary().unfinished, summary().games);
        share.low > many_unfinished) {
      found.push_back(
          {"unfinished", 90,
           fill_in("{} of games never finish: they go on until a safety cap stops them.",
                   {share.text()}),
           "outcomes", replay_of(0, game_that_ends(left_unfinished))});
    }
    if (summary().unfinished == summary().games) return found;
    Finding wins{"wins", 30, who_wins(base_rules(), summary()), "outcomes", replay_of(0, "any")};
    if (done() && players_.size() > 1) judge_fairness(wins);
    if (done() && players_.size() == 1) judge_difficulty(wins);
    found.push_back(std::move(wins));
    found.push_back({"length", 25,
                     how_long(tally(0).lengths()) + ' ' + of_what(base_rules(), tally(0)),
                     "lengths", replay_of(0, "any")});
    return found;
  }

 private:
  [[nodiscard]] const Summary& summary() const { return tally(0).summary; }

  void judge_fairness(Finding& finding) const {
    std::uint64_t won = 0;
    for (const SideId side : players_) won += summary().wins[side];
    const auto wins_less = [&](SideId one, SideId other) {
      return summary().wins[one] < summary().wins[other];
    };
    const auto [weakest, strongest] =
        std::minmax_element(players_.begin(), players_.end(), wins_less);
    const Estimate share = rate_of(summary().wins[*strongest], won);
    const double even = 1 / static_cast<double>(players_.size());
    if (!share.is_known() || share.low < even + unfair_lead) return;
    blame(finding, "unfair", *strongest,
          fill_in("The game favours {}.", {base_rules().sides[*strongest].name}));
    finding.gravity += static_cast<int>(40 * (share.value - even));
    finding.change = with_hp_times(*weakest, 1 + (share.value - even) * 0.7);
  }

  void judge_difficulty(Finding& finding) const {
    const SideId side = players_.front();
    const Estimate share = rate_of(summary().wins[side], summary().games);
    if (base_rules().sides[side].goal || (share.low < too_easy && share.high > too_hard)) return;
    const bool is_easy = share.low >= too_easy;
    blame(finding, is_easy ? "too_easy" : "too_hard", side,
          is_easy ? "The game is too easy." : "The game is too hard.");
    if (!is_easy) finding.replay = replay_of(0, "any");
    finding.change = with_hp_times(side, is_easy ? 0.7 : 1.4);
  }

  void blame(Finding& finding, const char* kind, SideId side, const std::string& verdict) const {
    finding.kind = kind;
    finding.gravity = Finding::fault + 5;
    finding.text = verdict + ' ' + finding.text;
    finding.replay = replay_of(0, game_that_ends(static_cast<Outcome>(side)));
    finding.subject.add("side", base_rules().sides[side].id);
  }

  /// Null where hp do not decide games, or where the change would help another side as well.
  [[nodiscard]] Node with_hp_times(SideId side, double factor) const {
    const auto ended_by = [&](Word cause) {
      return tally(0).bars("causes")[static_cast<int>(cause)].count;
    };
    if (2 * (ended_by(Word::damage) + ended_by(Word::fatigue)) < summary().games) return {};
    const Ruleset& rules = base_rules();
    Node change = Node::table();
    for (const ActorId id : rules.sides[side].actors) {
      const auto has_it = [&](const SideKind& each) {
        return std::find(each.actors.begin(), each.actors.end(), id) != each.actors.end();
      };
      if (std::count_if(rules.sides.begin(), rules.sides.end(), has_it) > 1) return {};
      const ActorKind& actor = rules.actors[id];
      const auto hp = static_cast<std::int32_t>(actor.hp * factor + (factor > 1 ? 0.99 : 0));
      change.set(fill_in("actors.{}.hp", {actor.id}), std::clamp(hp, 1, limits::stored));
    }
    return change;
  }

  std::vector<SideId> players_;
};

}  // namespace

std::unique_ptr<Inspection> make_results(Setup setup) {
  return std::make_unique<Results>(std::move(setup));
}

}  // namespace attrition::engine

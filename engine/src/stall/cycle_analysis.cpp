#include "stall/cycle_analysis.hpp"

#include <algorithm>
#include <map>

#include "bots/bot.hpp"
#include "document/algorithms.hpp"
#include "rules/legal.hpp"
#include "stall/habits.hpp"
#include "text/actions.hpp"

namespace attrition::engine {
namespace {

/// Plays on from a position, with a bot for each side.
class TrialGames {
 public:
  explicit TrialGames(UncappedPlay& play)
      : game(play.rules()),
        play_(play),
        observation_(play.rules()),
        greedy_(make_bot("greedy", play.rules())),
        staller_(make_bot("staller", play.rules())) {}

  /// Until the game is over, or has gone on long enough. The side `stalling` takes what it has
  /// taken most in the cycle, if it has a `habit`; otherwise it is the staller bot.
  void play_on(std::int32_t rounds, SideId stalling, const std::map<std::uint64_t, int>* habit,
               std::int64_t until) {
    constexpr int longest_round = 400;  // In actions.
    const std::int32_t last = game.round + rounds;
    Generator generator(game.seed);
    for (int in_round = 0;
         !game.over() && game.round < last && in_round < longest_round && play_.spent() < until;) {
      play_.list(game, legal_);
      const std::int32_t round = game.round;
      play_.apply(game, choose(stalling, habit, generator));
      in_round = game.round == round ? in_round + 1 : 0;
    }
  }

  Game game;

 private:
  Action choose(SideId stalling, const std::map<std::uint64_t, int>* habit, Generator& generator) {
    if (legal_.size() == 1) return legal_.front();
    const bool stalls = game.actor(to_act(game)).side == stalling;
    if (stalls && habit != nullptr) {
      const auto liking = [&](Action action) {
        const auto found = habit->find(signature_of(game, action));
        return action.kind == Action::Kind::end ? 1 : found != habit->end() ? 1 + found->second : 0;
      };
      return *std::max_element(legal_.begin(), legal_.end(),
                               [&](Action a, Action b) { return liking(a) < liking(b); });
    }
    play_.spend(nodes_a_trial * static_cast<std::int64_t>(legal_.size()));
    Question question(game, legal_, observation_);
    return (stalls ? staller_ : greedy_)->choose(question, generator);
  }

  UncappedPlay& play_;
  Observation observation_;
  std::unique_ptr<Bot> greedy_;
  std::unique_ptr<Bot> staller_;
  std::vector<Action> legal_;
};

void add_causes(const Log& log, std::vector<Origin>& causes) {
  for (const Event& event : log.events) {
    using Kind = Origin::Kind;
    Origin cause = event.origin;
    if (event.type == Event::Type::use)
      cause = {Kind::ability, static_cast<std::uint16_t>(event.id)};
    using enum Event::Type;
    if (event.type == play || event.type == equip || event.type == sacrifice || event.type == react)
      cause = {Kind::card, event.card};
    const auto is_same = [&](Origin it) { return it.kind == cause.kind && it.id == cause.id; };
    if (EnumSet{Kind::card, Kind::ability, Kind::rule}.has(cause.kind) &&
        none_of(causes, is_same)) {
      causes.push_back(cause);
    }
  }
}

}  // namespace

CycleAnalysis analyse_cycle(UncappedPlay& play, const Cycle& cycle, std::int64_t until) {
  CycleAnalysis analysis;
  const std::int64_t spent = play.spent();
  LinePlayer player(play, cycle.line);
  player.go_to(cycle.first);
  const State start = player.game;
  std::map<std::uint64_t, int> habit;
  for (std::size_t step = cycle.first; step < cycle.line.steps.size(); ++step) {
    if (const Action action = cycle.line.steps[step].action; action != UncappedPlay::wait) {
      analysis.script.push_back(action_text(player.game, action));
      ++habit[signature_of(player.game, action)];
    }
    Log log;
    log.begin_action();
    player.game.log = &log;
    player.go_to(step + 1);
    player.game.log = nullptr;
    add_causes(log, analysis.causes);
  }
  play.spend(spent - play.spent());  // The search has paid for this line.

  TrialGames trials(play);
  const auto holds_out = [&](SideId side, const std::map<std::uint64_t, int>* way) {
    for (int trial = 0; trial < CycleAnalysis::trials; ++trial) {
      trials.game.restore(start);
      trials.game.seed = cycle.line.seed + trial;
      trials.play_on(CycleAnalysis::trial_rounds, side, way, until);
      if (trials.game.over()) return false;
    }
    return true;
  };
  for (SideId side = 0; side < play.rules().sides.size(); ++side) {
    if (play.rules().sides[side].player && (holds_out(side, &habit) || holds_out(side, nullptr)))
      analysis.forced_by |= only_side(side);
  }
  analysis.is_tried = play.spent() < until;
  return analysis;
}

std::int32_t usual_length(UncappedPlay& play, std::uint64_t seed, std::int64_t until) {
  constexpr int games = 8;
  constexpr int most_rounds = 200;
  TrialGames trials(play);
  std::int32_t longest = 0;
  for (int game = 0; game < games && play.spent() < until; ++game) {
    play.start(trials.game, seed + game);
    trials.play_on(most_rounds, no_side, nullptr, until);
    if (trials.game.over()) longest = std::max(longest, trials.game.round);
  }
  return longest;
}

}  // namespace attrition::engine

#include <algorithm>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "lab/review/inspections.hpp"
#include "lab/review/loops.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {
namespace {

constexpr int lines_a_turn = 3;
constexpr std::int32_t last_round_searched = 40;
constexpr std::size_t most_actions_searched = 2000;
constexpr std::size_t most_loops = 20;
constexpr std::size_t laps_shown = 5;
constexpr std::size_t longest_finish = 2000;
constexpr std::string_view loop_prefix = "loop ";

/// Searches the turns of one game after another.
class TurnSearcher {
 public:
  TurnSearcher(const Ruleset& rules, Tally& tally)
      : tally_(tally), finder_(rules), game_(rules), finish_(rules) {}

  /// `choose(const Game&, Generator&)` gives each action.
  template <class Choose>
  void search(std::uint64_t seed, std::uint64_t number, Choose choose) {
    Generator generator(mix(seed, salt("combos")));
    number_ = number;
    finder_.forget();
    actions_.clear();
    start(game_, seed);
    for (bool is_new_turn = true; !game_.over() && game_.round <= last_round_searched &&
                                  actions_.size() < most_actions_searched;) {
      if (is_new_turn && game_.top_if<TurnFrame>() != nullptr) {
        is_new_turn = false;
        search_turn(generator);
      }
      const auto turn = std::pair(game_.round, game_.turn);
      apply(game_, actions_.emplace_back(choose(game_, generator)));
      is_new_turn |= turn != std::pair(game_.round, game_.turn);
    }
  }

  void offer_win(const Game& game, std::span<const Action> actions) {
    if (outcome_of(game) >= tied || !game.rules.sides[game.result.winner].player) return;
    tally_.bars("wins").add(game.round, number_);
    keep_game(tally_, "win", std::uint64_t(game.round) << 40 | number_, game.rules,
              {game.seed, actions});
  }

 private:
  void search_turn(Generator& generator) {
    std::vector<Loop> loops;
    for (int line = 0; line < lines_a_turn; ++line) finder_.search(game_, generator, loops);
    for (const Loop& loop : loops) keep(loop);
  }

  /// As far as the win that it brings, or else for a few laps.
  void keep(const Loop& loop) {
    std::vector<Action> actions = actions_;
    finish_.restore(game_);
    take_lap(finish_, loop.lead, &actions);
    const std::size_t step = actions.size();
    while (actions.size() < step + longest_finish && take_lap(finish_, loop.lap, &actions))
      continue;
    if (finish_.over()) offer_win(finish_, actions);
    if (!finish_.over() || outcome_of(finish_) >= tied)
      actions.resize(std::min(actions.size(), step + laps_shown * loop.lap.size()));
    const std::string name = std::string(loop_prefix) + run_together(loop.ids, " ");
    tally_.bars(name).add(game_.round, number_);
    keep_game(tally_, name, std::uint64_t(game_.round) << 40 | number_, game_.rules,
              {game_.seed, actions, step, "The loop starts here."});
  }

  Tally& tally_;
  LoopFinder finder_;
  Game game_, finish_;
  std::vector<Action> actions_;
  std::uint64_t number_ = 0;
};

/// Positions come from two trials: games of players who do anything or nothing, and so come to
/// large hands and odd tables; and games of the bots.
class Combos final : public Inspection {
 public:
  explicit Combos(Setup given) : Inspection(std::move(given)) {
    schedule({aimless, 0, setup().games});
    schedule_within(by_bots, (setup().games + 1) / 2, setup().effort);
  }

  void set_up(std::uint64_t trial, Simulators& simulators) const override {
    if (trial == by_bots) simulators.emplace_back(setup().ruleset, setup());
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    Tallies tallies(1);
    TurnSearcher searcher(base_rules(), tallies[0]);
    std::vector<Action> actions;
    for (std::uint64_t number = batch.first; number < batch.last; ++number) {
      const std::uint64_t seed = game_seed(setup().seed, number);
      if (batch.trial == aimless) {
        searcher.search(seed, number, [&](const Game& game, Generator& generator) {
          list_legal(game, actions);
          const bool passes =
              actions.back().kind == Action::Kind::end && generator.below(3) < number % 4;
          return passes ? actions.back()
                        : actions[generator.below(static_cast<std::uint32_t>(actions.size()))];
        });
        continue;
      }
      actions.clear();
      const Game& played = simulators[0].simulation.play(number, nullptr, &actions);
      searcher.search(seed, number, [&](const Game& game, Generator& /*generator*/) {
        return actions[game.actions];
      });
      searcher.offer_win(played, actions);
      count_effort(simulators[0].simulation, tallies[0]);
    }
    return tallies;
  }

  void write(Answer& answer) const override {
    Node list = Node::list();
    answer.table("loops", "Loops, with the earliest round in which each was found");
    for (const FoundLoop& loop : loops()) {
      list.push(Node::table({{"cards", string_list(loop.ids)},
                             {"round", loop.round},
                             {"replay", replay_of(loop.trial, loop.name)()}}));
      answer.row({{"cards", series(names_of(loop.ids))}, {"round", loop.round}});
    }
    answer.field("loops", std::move(list));
    const Trial trial = trial_with_first("wins");
    const std::int64_t round = first_round(trial, "wins");
    Node& earliest = answer.field("earliest_win", {});
    if (round != never)
      earliest = Node::table({{"round", round}, {"replay", replay_of(trial, "win")()}});
  }

  [[nodiscard]] std::vector<Finding> findings() const override {
    constexpr std::size_t most_told = 3;
    std::vector<Finding> found;
    for (const FoundLoop& loop : loops()) {
      if (found.size() == most_told) break;
      found.push_back({"loop", 95,
                       fill_in("{} can be played again and again within one turn, gaining each "
                               "time, as early as round {}.",
                               {series(names_of(loop.ids)), loop.round}),
                       "loops", replay_of(loop.trial, loop.name),
                       Node::table({{"cards", string_list(loop.ids)}}),
                       Node::table({{"turn.max_plays", 10}})});
    }
    if (!done()) return found;
    const Trial trial = trial_with_first("wins");
    const std::int64_t round = first_round(trial, "wins");
    const std::string text = run_together(
        {found.empty()
             ? fill_in("No loop turned up in the turns of {}.", {games_text(games_played())})
             : "",
         round != never ? fill_in("The earliest win found is in round {}.", {round}) : ""},
        " ");
    if (!text.empty())
      found.push_back({"earliest_win", 10, text, "lengths", replay_of(trial, "win")});
    return found;
  }

 private:
  enum Trial : std::uint8_t { aimless, by_bots };
  static constexpr std::int64_t never = INT64_MAX;

  struct FoundLoop {
    std::vector<std::string> ids;
    std::int64_t round = 0;
    Trial trial = aimless;
    std::string name;
  };

  [[nodiscard]] std::int64_t first_round(Trial trial, const std::string& name) const {
    const std::vector<Bar>& rounds = tally(trial).bars(name).all();
    return rounds.empty() ? never : rounds.front().key;
  }

  [[nodiscard]] Trial trial_with_first(const std::string& name) const {
    return first_round(aimless, name) < first_round(by_bots, name) ? aimless : by_bots;
  }

  /// The smallest first. One that only adds cards to another is left out.
  [[nodiscard]] std::vector<FoundLoop> loops() const {
    std::vector<FoundLoop> all;
    for (const Trial trial : {aimless, by_bots}) {
      for (const std::string& name : tally(trial).names_of_texts()) {
        if (!name.starts_with(loop_prefix) || trial_with_first(name) != trial) continue;
        const std::vector<std::string_view> ids =
            split_at(' ', std::string_view(name).substr(loop_prefix.size()));
        all.push_back({{ids.begin(), ids.end()}, first_round(trial, name), trial, name});
      }
    }
    std::sort(all.begin(), all.end(), [](const FoundLoop& one, const FoundLoop& other) {
      return std::forward_as_tuple(one.ids.size(), one.round, one.name) <
             std::forward_as_tuple(other.ids.size(), other.round, other.name);
    });
    std::vector<FoundLoop> smallest;
    for (FoundLoop& loop : all) {
      const auto is_part = [&](const FoundLoop& other) {
        return std::includes(loop.ids.begin(), loop.ids.end(), other.ids.begin(), other.ids.end());
      };
      if (smallest.size() < most_loops && std::none_of(smallest.begin(), smallest.end(), is_part))
        smallest.push_back(std::move(loop));
    }
    return smallest;
  }

  [[nodiscard]] std::vector<std::string> names_of(std::vector<std::string> ids) const {
    const auto rename = [&](const auto& things) {
      for (const auto& thing : things) std::replace(ids.begin(), ids.end(), thing.id, thing.name);
    };
    rename(base_rules().cards);
    rename(base_rules().abilities);
    return ids;
  }
};

}  // namespace

std::unique_ptr<Inspection> make_combos(Setup setup) {
  return std::make_unique<Combos>(std::move(setup));
}

}  // namespace attrition::engine

#include "stall/long_games.hpp"

#include <algorithm>
#include <array>

#include "rules/legal.hpp"
#include "stall/position.hpp"

namespace attrition::engine {

class LongGameSearch::Guide {
 public:
  virtual ~Guide() = default;
  /// Nothing, to give this game up. `step` counts from 0, and `key` is the position's.
  virtual std::optional<Action> next(const Game& game, std::span<const Action> legal,
                                     std::size_t step, std::uint64_t key) = 0;
};

/// One bot plays for a while, perhaps to clear a room, and then another takes over.
class LongGameSearch::BotGuide final : public Guide {
 public:
  explicit BotGuide(UncappedPlay& play) : play_(play), observation_(play.rules()) {
    for (std::size_t bot = 0; bot < names.size(); ++bot) {
      bots_[bot] = make_bot(names[bot], play.rules());
    }
  }

  void plan(std::uint64_t number) {
    generator_ = Generator(number);
    first_ = number < 2 ? pass : generator_.below(2) == 0 ? greedy : random;
    second_ = number % 2 == 0 ? pass : staller;
    change_at_ = number < 2 ? 0 : generator_.below(2U << generator_.below(9));
    random_one_in_ = number < 4 ? 0 : 4U << generator_.below(6);
  }

  std::optional<Action> next(const Game& game, std::span<const Action> legal, std::size_t step,
                             std::uint64_t /*key*/) override {
    if (legal.size() == 1) return legal.front();
    const bool at_random = random_one_in_ > 0 && generator_.below(random_one_in_) == 0;
    const Name bot = at_random ? random : step < change_at_ ? first_ : second_;
    if (bot == greedy || bot == staller)
      play_.spend(nodes_a_trial * static_cast<std::int64_t>(legal.size()));
    Question question(game, legal, observation_);
    return bots_[bot]->choose(question, generator_);
  }

 private:
  enum Name : std::uint8_t { pass, random, greedy, staller };
  static constexpr std::array<std::string_view, 4> names{"pass", "random", "greedy", "staller"};

  UncappedPlay& play_;
  Observation observation_;
  std::array<std::unique_ptr<Bot>, names.size()> bots_;
  Generator generator_{0};
  Name first_ = pass;
  Name second_ = pass;
  std::size_t change_at_ = 0;
  std::uint32_t random_one_in_ = 0;  ///< One action in this many is random.
};

/// Takes the path's action wherever luck has left the game on the path.
class LongGameSearch::CycleGuide final : public Guide {
 public:
  explicit CycleGuide(const Line& line) : path_(line.steps) {
    for (std::size_t step = 0; step < path_.size(); ++step) {
      steps_.set(path_[step].key, static_cast<std::int32_t>(step));
    }
  }

  std::optional<Action> next(const Game& /*game*/, std::span<const Action> /*legal*/,
                             std::size_t /*step*/, std::uint64_t key) override {
    const std::int32_t* step = steps_.find(key);
    return step != nullptr ? std::optional(path_[*step].action) : std::nullopt;
  }

 private:
  const std::vector<Line::Step>& path_;
  VisitedPositions steps_;
};

/// Looks one step ahead with the seed's luck, and gives up once it cannot beat the best game.
class LongGameSearch::LengthGuide final : public Guide {
 public:
  LengthGuide(LongGameSearch& search, const VisitedPositions& rounds_left)
      : search_(search), rounds_left_(rounds_left), trial_(search.play_.rules()) {}

  std::optional<Action> next(const Game& game, std::span<const Action> legal, std::size_t /*step*/,
                             std::uint64_t /*key*/) override {
    std::optional<Action> best;
    const SeededGame& to_beat = search_.best_;
    std::int32_t longest = to_beat.rounds - (to_beat.finished ? 0 : 1);
    for (std::size_t index = legal.size(); index-- > 0;) {
      trial_.restore(game);
      search_.play_.apply(trial_, legal[index]);
      const std::int32_t* left =
          trial_.over() ? nullptr
                        : rounds_left_.find(position_of(trial_, search_.influence_).key());
      const std::int32_t rounds = trial_.round + (left != nullptr ? *left : 0);
      if (rounds <= longest) continue;
      longest = rounds;
      best = legal[index];
    }
    return best;
  }

 private:
  LongGameSearch& search_;
  const VisitedPositions& rounds_left_;
  Game trial_;
};

LongGameSearch::LongGameSearch(UncappedPlay& play, const Influence& influence, std::uint64_t seed)
    : play_(play), influence_(influence), seed_(seed), game_(play.rules()) {}

void LongGameSearch::play_bots(std::int64_t until, std::int32_t enough) {
  BotGuide bots(play_);
  // No one game may take all that is left, or a bot that hoards armor for ever would.
  const std::int64_t share = std::max<std::int64_t>(1, (until - play_.spent()) / 3);
  do {
    bots.plan(bot_games_);
    play_game(bots, seed_ + bot_games_++ / 2, std::min(until, play_.spent() + share));
  } while (play_.spent() < until && !best_.cycle && !(best_.finished && best_.rounds >= enough));
}

void LongGameSearch::follow(const Exploration& found, std::int64_t until) {
  LengthGuide guide(*this, found.rounds_left);
  const auto has_arrived = [&] {
    return best_.cycle || (best_.finished && best_.rounds >= found.longest);
  };
  for (std::uint64_t seed = seed_; play_.spent() < until && !has_arrived(); ++seed)
    play_game(guide, seed, until);
}

void LongGameSearch::follow(const Line& line, std::int64_t until) {
  CycleGuide guide(line);
  for (std::uint64_t seed = seed_; play_.spent() < until && !best_.cycle; ++seed)
    play_game(guide, seed, until);
}

void LongGameSearch::adopt(const Cycle& cycle) {
  best_ = {.seed = cycle.line.seed, .rounds = cycle.round + cycle.rounds, .cycle = cycle};
  for (const Line::Step& step : cycle.line.steps) {
    if (step.action != UncappedPlay::wait) best_.actions.push_back(step.action);
  }
  has_best_ = true;
}

void LongGameSearch::play_game(Guide& guide, std::uint64_t seed, std::int64_t until) {
  SeededGame played{.seed = seed};
  VisitedPositions visited;
  Line line{.seed = seed};
  play_.start(game_, seed);
  while (!game_.over() && line.steps.size() < longest_line && play_.spent() < until) {
    const std::uint64_t key = position_of(game_, influence_).key();
    if (visited.find(key) != nullptr) {
      played.cycle = close(std::move(line), key, game_.round);
      break;
    }
    visited.set(key, 0);
    play_.list(game_, legal_);
    const std::optional<Action> action = guide.next(game_, legal_, line.steps.size(), key);
    if (!action) break;
    line.steps.push_back({*action, game_.round, key, seed});
    if (*action != UncappedPlay::wait) played.actions.push_back(*action);
    play_.apply(game_, *action);
  }
  played.rounds = game_.round;
  played.finished = game_.over() && !UncappedPlay::ran_away(game_);
  const bool is_longer =
      std::pair(played.rounds, played.finished) > std::pair(best_.rounds, best_.finished);
  if (played.cycle || is_longer || !has_best_) best_ = std::move(played);
  has_best_ = true;
}

}  // namespace attrition::engine

#include "stall/habits.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "expedition/expedition.hpp"
#include "ruleset/mix.hpp"
#include "stall/position.hpp"
#include "stall/visited_positions.hpp"

namespace attrition::engine {
namespace {

/// A liking for each action, by its signature. Those that are liked less than `end` are avoided.
class Habit {
 public:
  /// Each action is liked with a chance of `eagerness` in 8.
  Habit(Generator& generator, std::uint32_t eagerness) {
    for (std::uint8_t& liking : likings_)
      liking = generator.below(for_end) + (generator.below(8) < eagerness ? for_end + 1 : 0);
  }

  /// Rerolls its liking for a few of the actions that it has met.
  void vary(Generator& generator) {
    for (std::uint32_t left = met_.empty() ? 0 : generator.below(4); left > 0; --left)
      likings_[met_[generator.below(met_.size())]] = generator.below(2 * for_end + 1);
  }

  Action choose(const Game& game, std::span<const Action> legal) {
    Action best;
    int best_liking = -1;
    for (const Action action : legal) {
      const int liking = action.kind == Action::Kind::end ? for_end : liking_for(game, action);
      if (liking > best_liking) best = action;
      best_liking = std::max(liking, best_liking);
    }
    return best;
  }

 private:
  static constexpr std::uint32_t for_end = 127;

  int liking_for(const Game& game, Action action) {
    const auto place = static_cast<std::uint16_t>(signature_of(game, action) % likings_.size());
    if (!is_met_[place]) met_.push_back(place);
    is_met_[place] = true;
    return likings_[place];
  }

  std::array<std::uint8_t, 512> likings_{};
  std::array<bool, 512> is_met_{};
  std::vector<std::uint16_t> met_;
};

/// Who is left and where, and roughly how hurt they are and how many cards they have.
std::uint64_t outline_of(const Game& game) {
  std::uint64_t outline = game.rules.dungeon ? expedition_of(game).here : 0;
  for (const Slot slot : game.each_of(game.living & ~game.units())) {
    const Actor& actor = game.actor(slot);
    const std::int64_t health =
        4 * std::int64_t{actor[Value::hp]} / std::max(1, actor[Value::max_hp] + 1);
    const std::size_t cards = game.row(slot).all().size() - game.count(slot, Pile::lost);
    outline = mix(outline + golden_step) +
              (std::uint64_t{actor.kind} << 16 | std::bit_width(cards * cards) << 8) + health;
  }
  return mix(outline);
}

class HabitSearch {
 public:
  HabitSearch(UncappedPlay& play, const Influence& influence, std::uint64_t seed, LuckHelps helps)
      : play_(play),
        influence_(influence),
        seed_(seed),
        helps_(helps),
        generator_(seed),
        game_(play.rules()) {}

  std::optional<Cycle> run(std::int64_t until) {
    for (std::uint32_t number = 0; play_.spent() < until && steps_.size() < most_steps; ++number) {
      // The first habit is to pass.
      Habit habit(generator_, number == 0 ? 0 : generator_.below(9));
      std::int32_t last = none;
      if (checkpoints_.empty() || generator_.below(16) == 0) {
        play_.start(game_, seed_++);
      } else {
        Checkpoint& checkpoint = pick_checkpoint();
        ++checkpoint.runs;
        game_.restore(checkpoint.state);
        last = checkpoint.last;
        if (generator_.below(4) != 0) (habit = checkpoint.habit).vary(generator_);
        if (helps_ == LuckHelps::yes) game_.seed = generator_.next();
      }
      if (std::optional<Cycle> cycle = play_on(habit, last, until)) return cycle;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::int32_t none = -1;
  static constexpr std::size_t most_checkpoints = 256;
  static constexpr std::size_t most_steps = 1'000'000;
  static constexpr std::size_t lookback = 4;  ///< In rounds.
  static constexpr int longest_run = 600;
  static constexpr int idle_rounds = 8;  ///< A run that finds nothing new ends after so many.

  /// A step of some run. Those of one run lie together.
  struct RecordedStep {
    Line::Step step;
    std::int32_t before = none;
    std::int32_t run_start = 0;
    std::uint32_t depth = 0;
  };

  /// A position from which runs start: the earliest, or the latest, with some outline.
  struct Checkpoint {
    State state;
    Habit habit;
    std::int32_t last = none;  ///< The step that led to it.
    std::uint32_t runs = 0;
  };
  struct RoundStart {
    State state;
    std::int32_t last = none;
    std::uint64_t outline = 0;
  };

  /// Half the time the one tried least; otherwise the latest in its game, for how often it was
  /// tried.
  Checkpoint& pick_checkpoint() {
    const bool wants_length = generator_.below(2) == 0;
    const auto worth = [&](const Checkpoint& checkpoint) {
      const std::int64_t length = wants_length ? checkpoint.state.round + 1 : 1;
      return length * length * 4096 / (checkpoint.runs + 1);
    };
    Checkpoint* best = &checkpoints_[generator_.below(checkpoints_.size())];
    for (Checkpoint& checkpoint : checkpoints_)
      best = worth(checkpoint) > worth(*best) ? &checkpoint : best;
    play_.spend(1 + static_cast<std::int64_t>(checkpoints_.size()) / 64);
    return *best;
  }

  /// False if there is a better one already.
  bool keep_checkpoint(const RoundStart& start, const Habit& habit, bool is_latest) {
    const std::uint64_t key = start.outline + (is_latest ? 1 : 0);
    auto place = checkpoint_of_.find(key);
    if (place == checkpoint_of_.end() && checkpoints_.size() < most_checkpoints) {
      checkpoint_of_[key] = checkpoints_.size();
      checkpoints_.push_back({start.state, habit, start.last});
      return true;
    }
    if (place == checkpoint_of_.end()) {
      const auto is_less_tried = [](const Checkpoint& a, const Checkpoint& b) {
        return a.runs < b.runs;
      };
      const std::size_t stale =
          std::max_element(checkpoints_.begin(), checkpoints_.end(), is_less_tried) -
          checkpoints_.begin();
      if (checkpoints_[stale].runs == 0) return false;
      std::erase_if(checkpoint_of_, [&](const auto& entry) { return entry.second == stale; });
      place = checkpoint_of_.emplace(key, stale).first;
    } else if (const std::int32_t kept = checkpoints_[place->second].state.round;
               is_latest ? start.state.round <= kept : start.state.round >= kept) {
      return false;
    }
    Checkpoint& checkpoint = checkpoints_[place->second];
    checkpoint.state = start.state;
    checkpoint.habit = habit;
    checkpoint.last = start.last;
    checkpoint.runs = 0;
    return true;
  }

  /// The latest checkpoint is taken some rounds back, so that its game is not already bound to end.
  bool begin_round(const Habit& habit, std::int32_t last, std::size_t rounds) {
    const std::size_t place = rounds % (lookback + 1);
    if (place == recent_.size()) recent_.push_back({game_});
    RoundStart& now = recent_[place];
    now.state = game_;
    now.last = last;
    now.outline = outline_of(game_);
    play_.spend(1);
    const bool is_new = keep_checkpoint(now, habit, false);
    if (rounds < lookback) return is_new;
    const RoundStart& earlier = recent_[(rounds - lookback) % (lookback + 1)];
    return (earlier.outline == now.outline && keep_checkpoint(earlier, habit, true)) || is_new;
  }

  std::optional<Cycle> play_on(Habit& habit, std::int32_t last, std::int64_t until) {
    const auto run_start = static_cast<std::int32_t>(steps_.size());
    std::size_t rounds = 0;
    int idle = 0;
    for (int taken = 0;
         taken < longest_run && idle < idle_rounds && !game_.over() && play_.spent() < until;
         ++taken) {
      const std::uint64_t key = position_of(game_, influence_).key();
      if (const std::int32_t* seen = visited_.find(key); seen != nullptr && leads_to(*seen, last))
        return close(line_to(last), key, game_.round);
      if (last != none && steps_[last].step.round != game_.round)
        idle = begin_round(habit, last, rounds++) ? 0 : idle + 1;

      const std::uint32_t depth = last != none ? steps_[last].depth + 1 : 0;
      if (depth >= longest_line) break;
      play_.list(game_, legal_);
      const Action action = habit.choose(game_, legal_);
      steps_.push_back({{action, game_.round, key, game_.seed}, last, run_start, depth});
      last = static_cast<std::int32_t>(steps_.size() - 1);
      visited_.set(key, last);
      play_.apply(game_, action);
    }
    return std::nullopt;
  }

  /// Whether `step` is on the line that ends with `last`.
  [[nodiscard]] bool leads_to(std::int32_t step, std::int32_t last) const {
    while (last != none && steps_[last].run_start > step)
      last = steps_[steps_[last].run_start].before;
    return step <= last;
  }

  [[nodiscard]] Line line_to(std::int32_t last) const {
    Line line;
    for (; last != none; last = steps_[last].before) {
      line.steps.push_back(steps_[last].step);
      line.seed = steps_[last].step.seed;
    }
    std::reverse(line.steps.begin(), line.steps.end());
    return line;
  }

  UncappedPlay& play_;
  const Influence& influence_;
  std::uint64_t seed_;
  LuckHelps helps_;
  Generator generator_;
  Game game_;
  std::vector<Action> legal_;
  std::vector<RecordedStep> steps_;
  VisitedPositions visited_;  ///< The last step that was taken from each.
  std::vector<Checkpoint> checkpoints_;
  std::map<std::uint64_t, std::size_t> checkpoint_of_;
  std::vector<RoundStart> recent_;
};

}  // namespace

std::uint64_t signature_of(const Game& game, Action action) {
  const auto kind_of = [&](Slot slot) -> std::uint64_t {
    return slot != nobody ? game.actor(slot).kind * limits::sides + game.actor(slot).side + 1 : 0;
  };
  return mix(mix(static_cast<std::uint64_t>(action.kind) << 24 | action.mode << 16 | action.id) +
             (kind_of(action.actor) << 16 | kind_of(action.target)));
}

std::optional<Cycle> try_habits(UncappedPlay& play, const Influence& influence, std::uint64_t seed,
                                LuckHelps helps, std::int64_t until) {
  return HabitSearch(play, influence, seed, helps).run(until);
}

}  // namespace attrition::engine

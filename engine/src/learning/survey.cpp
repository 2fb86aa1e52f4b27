#include "learning/survey.hpp"

#include "bots/bot.hpp"
#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "learning/practice.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

namespace {

constexpr int trial_games = 120;
constexpr int most_positions = 40'000;
constexpr std::size_t most_inputs = 4000;
constexpr int most_levels = UINT16_MAX;

/// The range and the mean of every count, over the positions that it is shown.
class Ranges {
 public:
  struct Range {
    std::int32_t now = 0;
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
    std::int32_t since = 0;  ///< The position at which it became `now`.
    std::int64_t sum = 0;
    bool varies = false;
  };

  explicit Ranges(int counts) : ranges_(counts), changes_(counts) {}

  /// Takes what Counts::seen_by() gives for the side whose positions follow.
  void look_through(std::vector<int> renumbering) { renumbering_ = std::move(renumbering); }

  void add(int count, int change) {
    const int own = renumbering_[count];
    if (std::exchange(changes_[own], changes_[own] + change) == 0) touched_.push_back(own);
  }
  void set(int count, int number) { add(count, number - ranges_[renumbering_[count]].now); }

  void next_position() {
    for (const int count : touched_) {
      const std::int32_t change = std::exchange(changes_[count], 0);
      if (change == 0) continue;
      Range& range = ranges_[count];
      range.sum += std::int64_t{range.now} * (positions_ - std::exchange(range.since, positions_));
      range.now += change;
      range.lowest = std::min(range.lowest, range.now);
      range.highest = std::max(range.highest, range.now);
      range.varies |= positions_ > 0;
    }
    touched_.clear();
    ++positions_;
  }

  [[nodiscard]] int positions() const { return positions_; }
  [[nodiscard]] bool varies(int count) const { return ranges_[count].varies; }

  /// It leaves room for numbers well beyond those seen.
  [[nodiscard]] Input input_for(int count, bool is_likely) const {
    const Range& range = ranges_[count];
    Input input{.count = count, .lowest = range.lowest + range.lowest / 2};
    const std::int64_t span = std::int64_t{range.highest} - input.lowest;
    const std::int64_t room = std::max<std::int64_t>(
        span + span / 2 + 2, is_likely ? std::min<std::int64_t>(4 * span + 8, 60) : 0);
    while ((span + span / 2) >> input.shift > knot_levels.back()) ++input.shift;
    while (input.knots < knot_levels.size() && knot_levels[input.knots - 1] < room >> input.shift)
      ++input.knots;
    const std::int64_t sum = range.sum + std::int64_t{range.now} * (positions_ - range.since);
    const std::int64_t mean =
        ((sum + positions_ / 2) / std::max(1, positions_) - input.lowest) >> input.shift;
    while (input.usual + 1 < input.knots && knot_levels[input.usual + 1] <= mean) ++input.usual;
    return input;
  }

 private:
  std::vector<int> renumbering_;
  std::vector<Range> ranges_;
  std::vector<std::int32_t> changes_;
  std::vector<int> touched_;
  int positions_ = 0;
};

/// The mean of some numbers, and how far from it they usually lie.
std::pair<float, float> spread_of(const std::vector<std::int64_t>& numbers) {
  const auto count = std::max<std::int64_t>(1, std::ssize(numbers));
  std::int64_t sum = 0;
  std::int64_t distance = 0;
  for (const std::int64_t number : numbers) sum += number;
  const std::int64_t mean = sum / count;
  for (const std::int64_t number : numbers) distance += std::abs(number - mean);
  distance /= count;
  return {static_cast<float>(mean), static_cast<float>(distance)};
}

/// If it does, the enemies who are left at the end do not show how close a side came.
bool replaces_the_fallen(const Ruleset& rules) {
  return std::any_of(rules.rules.begin(), rules.rules.end(), [&](const Rule& rule) {
    return rule.on == Trigger::out &&
           rules.code.any_statement(rule.effect,
                                    [](const Statement& it) { return it.verb == Verb::summon; });
  });
}

class Surveyor {
 public:
  Surveyor(const Ruleset& rules, const Course& course)
      : handicaps_(rules, course),
        counts_(rules),
        ranges_(counts_.size()),
        worths_(find_worths(rules, Ambition::win)),
        game_(rules),
        seen_(rules),
        empty_(rules),
        observation_(rules),
        greedy_(make_bot("greedy", rules)) {}

  /// Greedy play gets far into a game, and random play into its corners.
  void play(int index) {
    Generator generator(mix(salt("survey"), index));
    const auto side = static_cast<SideId>(index / 4 % game_.side_count());
    const std::uint32_t random_in_eight = std::array{0, 1, 4, 8}[index % 4];
    ranges_.look_through(counts_.seen_by(side));
    start(game_, generator.next());
    put_in_blank(game_, handicaps_.deal(generator));
    while (!game_.over() && !is_too_long(game_, 60)) {
      list_legal(game_, legal_);
      Question question(game_, legal_, observation_);
      const Action action = generator.below(8) < random_in_eight
                                ? legal_[generator.below(legal_.size())]
                                : greedy_->choose(question, generator);
      look(side, action.kind == Action::Kind::end);
      apply(game_, action);
    }
    // The next game may be seen from another side, so the counts go back to an empty table.
    counts_.compare(seen_, empty_, side, false, ranges_);
    ranges_.next_position();
    seen_.restore(empty_);

    rounds_.push_back(game_.round);
    if (game_.over() && game_.result.winner != no_side) ++wins_[game_.result.winner];
    for (SideId id = 0; id < game_.side_count(); ++id) {
      standings_[id].push_back(standing(game_, worths_, id));
      if (game_.living_of(id) != 0) goals_[id].push_back(goal_of(game_, worths_, id));
    }
  }

  [[nodiscard]] bool has_seen_enough(int games) const {
    return games >= trial_games ||
           (games >= 4 * game_.side_count() && ranges_.positions() > most_positions);
  }

  void add_inputs(Knowledge& knowledge) const {
    std::vector<std::uint8_t> is_likely(counts_.size());
    std::vector<std::uint8_t> is_input(counts_.size());
    for (const int count : counts_.likely_ones()) is_likely[count] = 1;
    int levels = 0;
    for (const Input& input : knowledge.inputs) {
      is_input[input.count] = 1;
      levels += input.levels();
    }
    for (const bool only_varying : {true, false}) {
      for (int count = 0; count < counts_.size() && knowledge.inputs.size() < most_inputs;
           ++count) {
        if (is_input[count] != 0 || !(only_varying ? ranges_.varies(count) : is_likely[count] != 0))
          continue;
        const Input input = ranges_.input_for(count, is_likely[count] != 0);
        if ((levels += input.levels()) > most_levels) return;
        knowledge.inputs.push_back(input);
        is_input[count] = 1;
      }
    }
  }

  [[nodiscard]] RewardScale reward_scale() const {
    RewardScale usual{.rounds = std::max(1.0F, spread_of(rounds_).first)};
    for (SideId side = 0; side < game_.side_count(); ++side) {
      const auto [standing, standing_spread] = spread_of(standings_[side]);
      const auto [goal, goal_spread] = spread_of(goals_[side]);
      usual.standing[side] = standing;
      usual.standing_spread[side] =
          std::max(2 * standing_spread, static_cast<float>(worths_.stake) / 4);
      if (game_.side_count() > 1 && !replaces_the_fallen(game_.rules) &&
          20 * wins_[side] < rounds_.size()) {
        usual.underdogs |= only_side(side);
        // Its best games will be far better than these, and must still be told apart.
        usual.standing_spread[side] =
            std::max(usual.standing_spread[side], static_cast<float>(worths_.stake));
      }
      usual.goal[side] = goal;
      usual.goal_spread[side] = 3 * goal_spread + 1;
    }
    return usual;
  }

  [[nodiscard]] const Counts& counts() const { return counts_; }

 private:
  void look(SideId side, bool has_ended) {
    counts_.compare(seen_, game_, side, has_ended, ranges_);
    ranges_.next_position();
    seen_.restore(game_);
  }

  HandicapDealer handicaps_;
  Counts counts_;
  Ranges ranges_;
  Worths worths_;
  Game game_, seen_, empty_;
  Observation observation_;
  std::unique_ptr<Bot> greedy_;
  std::vector<Action> legal_;
  std::vector<std::int64_t> rounds_;
  std::array<std::size_t, limits::sides> wins_{};
  std::array<std::vector<std::int64_t>, limits::sides> standings_, goals_;
};

}  // namespace

Knowledge survey(const Ruleset& rules, const Course& course, const Knowledge* earlier) {
  Surveyor surveyor(rules, course);
  for (int game = 0; !surveyor.has_seen_enough(game); ++game) surveyor.play(game);
  const Counts& counts = surveyor.counts();
  Knowledge knowledge = earlier != nullptr && earlier->fits(counts)
                            ? *earlier
                            : Knowledge{.counts = counts.size(),
                                        .like_seats = counts.like_seats(),
                                        .reward_scale = surveyor.reward_scale()};
  surveyor.add_inputs(knowledge);
  return knowledge;
}

}  // namespace attrition::engine

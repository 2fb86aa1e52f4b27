#include "learning/rollouts.hpp"

#include <algorithm>

#include "bots/instinct.hpp"
#include "learning/handicap.hpp"
#include "learning/reward.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

namespace {

constexpr int longest_rollout = 200;
/// How many rollouts the net's own opinion counts for.
constexpr float weight_of_hope = 4;

}  // namespace

Rollouts::Rollouts(const Ruleset& rules, LearnerBot& learner)
    : learner_(learner), sample_(rules), game_(rules), legal_(room_for_actions(rules)) {}

std::size_t Rollouts::best_of(std::span<const PlannedLine> lines, const Observation& observation,
                              Generator& generator, std::uint64_t positions) {
  sums_.clear();
  for (const PlannedLine& line : lines) sums_.push_back(weight_of_hope * line.hope);
  effort = 0;
  positions_left_ = static_cast<std::int64_t>(positions);
  while (positions_left_ > 0) {
    observation.sample(sample_, generator.next());
    rewards_.clear();
    for (const PlannedLine& line : lines) {
      if (const std::optional<float> reward = play_on(line, observation.side()))
        rewards_.push_back(*reward);
    }
    if (rewards_.size() < lines.size()) break;
    std::transform(sums_.begin(), sums_.end(), rewards_.begin(), sums_.begin(), std::plus());
  }
  return std::max_element(sums_.begin(), sums_.end()) - sums_.begin();
}

std::optional<float> Rollouts::play_on(const PlannedLine& line, SideId side) {
  Lookahead& own = learner_.lookahead(side);
  game_.restore(sample_);
  own.start_from(game_);
  for (const Action action : line.actions) {
    if (objection(game_, action)) break;
    own.play_out(game_, action);
  }
  // It stops as the side ends a turn in the next round, which is the kind of position that plans
  // end in.
  bool has_ended = false;
  for (int left = longest_rollout; left > 0 && !game_.over() && game_.round <= sample_.round + 1;
       --left) {
    const SideId asked = game_.actor(to_act(game_)).side;
    const std::optional<Action> action = choose(asked);
    if (!action) return {};
    has_ended = asked == side && game_.round == sample_.round + 1 && is_end_of_turn(game_, *action);
    if (has_ended) break;
    (learner_.knows(asked, LearnerBot::about_level) ? learner_.lookahead(asked) : own)
        .play_out(game_, *action);
  }
  --positions_left_;
  return own.reward_at(game_, has_ended);
}

std::optional<Action> Rollouts::choose(SideId side) {
  list_legal(game_, legal_);
  learner_.money().put_first(legal_);
  if (std::ssize(legal_) >= positions_left_--) return {};
  effort += 30;
  if (legal_.size() == 1 || !learner_.knows(side, LearnerBot::about_level) || is_dithering(game_))
    return instinct(game_, learner_.greedy().worths(), legal_);
  Lookahead& lookahead = learner_.lookahead(side);
  drop_banned(game_, lookahead.banned, legal_);
  const std::uint64_t positions = lookahead.positions;
  lookahead.effort = 0;
  lookahead.start_from(game_);
  std::pair<NetValue, Action> best{INT32_MIN, {}};
  for (const Action action : legal_) {
    const NetValue value = lookahead.value_after(game_, action);
    if (value > best.first && (lookahead.fingerprint() != 0 || action == legal_.back()))
      best = {value, action};
  }
  positions_left_ -= static_cast<std::int64_t>(lookahead.positions - positions);
  effort += lookahead.effort;
  return best.second;
}

}  // namespace attrition::engine

#include "bots/search.hpp"

#include <algorithm>
#include <bit>

#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "ruleset/sorting.hpp"

namespace attrition::engine {
namespace {

constexpr int turns_ahead = 32;  // Far enough to meet fatigue and exhaustion.
constexpr int longest_playout = 300;
constexpr std::size_t longest_path = 32;
constexpr std::int64_t stake_reward = 1 << 16;  // For gaining as much as the game is worth.
constexpr std::int64_t exploration = stake_reward / 8;
constexpr std::int64_t greedy_bias = stake_reward / 500;
constexpr int squared_errors = 3;  // The square of the lead it takes, in standard errors.
constexpr int widening = 4;        // Visits for one more child, by the square of those tried.

}  // namespace

SearchBot::SearchBot(const Ruleset& rules, int nodes)
    : greedy_(rules, Ambition::win),
      worths_(greedy_.worths()),
      budget_(nodes),
      legal_(room_for_actions(rules)),
      sample_(rules),
      game_(rules) {
  tree_.reserve(1 + nodes + 2 * legal_.capacity());
  challengers_.reserve(legal_.capacity());
  path_.reserve(longest_path);
}

void SearchBot::Challenger::add(std::int64_t difference) {
  constexpr std::int64_t largest = 16 * stake_reward;  // Keeps the squares within 64 bits.
  difference = std::clamp(difference, -largest, largest);
  ++samples;
  lead += difference;
  squares += difference * difference;
}

/// By more than a hair, and by more than luck would explain.
bool SearchBot::Challenger::is_ahead() const {
  const std::int64_t variance = samples > 0 ? squares / samples - mean() * mean() : 0;
  return mean() > greedy_bias && mean() * mean() * (samples - 1) > squared_errors * variance;
}

/// Sequential halving: every other action challenges greedy's on the same samples, so that most of
/// the luck cancels out, and the worse half drops out until one is left.
Action SearchBot::choose(Question& question, Generator& generator) {
  const Action favourite = greedy_.choose(question, generator);
  if (question.legal.size() == 1) return favourite;
  const Observation& observation = question.observe();
  side_ = observation.side();
  observation.sample(sample_, generator.next());
  if (is_dithering(sample_)) return favourite;

  tree_.assign(1, {});
  const std::uint32_t champion = add_child(0, favourite);
  challengers_.clear();
  for (const Action action : question.legal) {
    if (action != favourite) challengers_.push_back({add_child(0, action)});
  }

  int nodes_left = budget_;
  for (auto heats = static_cast<int>(std::bit_width(challengers_.size())); heats > 0; --heats) {
    const int runners = 1 + static_cast<int>(challengers_.size());
    for (int samples = std::max(1, nodes_left / heats / runners);
         samples > 0 && nodes_left >= runners; --samples, nodes_left -= runners) {
      observation.sample(sample_, generator.next());
      standing_ = standing(sample_, worths_, side_);
      goal_ = goal_of(sample_, worths_, side_);
      const std::optional<std::int64_t> to_beat = play_out(champion);
      for (Challenger& challenger : challengers_) {
        const std::optional<std::int64_t> earned = play_out(challenger.node);
        if (earned && to_beat) challenger.add(*earned - *to_beat);
      }
    }
    sort_range(challengers_.begin(), challengers_.end(),
               [](const Challenger& a, const Challenger& b) {
                 return a.mean() != b.mean() ? a.mean() > b.mean() : a.node < b.node;
               });
    challengers_.resize(runners / 2);
  }
  return challengers_.front().is_ahead() ? tree_[challengers_.front().node].action : favourite;
}

std::uint32_t SearchBot::add_child(std::uint32_t parent, Action action) {
  tree_.push_back({.action = action, .sibling = tree_[parent].first_child});
  return tree_[parent].first_child = static_cast<std::uint32_t>(tree_.size() - 1);
}

/// The child for one of `legal_`: by its mean reward, and a bonus that shrinks as it is tried.
/// Instinct's choice has the first try, and new ones come in as the parent's visits grow.
std::uint32_t SearchBot::select(std::uint32_t parent) {
  const auto child_for = [&](Action action) {
    std::uint32_t child = tree_[parent].first_child;
    while (child != 0 && tree_[child].action != action) child = tree_[child].sibling;
    return child;
  };
  const Action natural = instinct(game_, worths_, legal_);
  std::uint32_t best = child_for(natural);
  if (best == 0) return add_child(parent, natural);

  const auto promise = [&](std::uint32_t node) {
    return tree_[node].mean() + exploration / (1 + tree_[node].visits);
  };
  std::int64_t best_promise = promise(best) + exploration / 4;
  int tried = 0;
  const Action* untried = nullptr;
  for (const Action& action : legal_) {
    const std::uint32_t child = child_for(action);
    if (child == 0) {
      if (untried == nullptr) untried = &action;
      continue;
    }
    ++tried;
    if (promise(child) <= best_promise) continue;
    best_promise = promise(child);
    best = child;
  }
  const bool widens = untried != nullptr && tree_[parent].visits >= widening * tried * tried;
  return widens ? add_child(parent, *untried) : best;
}

/// Returns its reward, or nothing if the action is not legal in this sample.
std::optional<std::int64_t> SearchBot::play_out(std::uint32_t first) {
  game_.restore(sample_);
  if (objection(game_, tree_[first].action)) return std::nullopt;
  apply(game_, tree_[first].action);
  path_.assign(1, first);

  // It stops as the side comes to act again, so that every line is judged at the same point.
  const std::int32_t last_round =
      sample_.round + std::max(2, turns_ahead / std::max(2, std::popcount(sample_.living)));
  bool in_tree = tree_[first].visits > 0;
  for (int actions = 0; actions < longest_playout && !game_.over(); ++actions) {
    const bool is_ours = game_.actor(to_act(game_)).side == side_;
    if (game_.round > last_round || (game_.round == last_round && is_ours)) break;
    list_legal(game_, legal_);
    in_tree &= is_ours && game_.round == sample_.round && path_.size() < longest_path;
    if (!in_tree || legal_.size() == 1) {
      apply(game_, instinct(game_, worths_, legal_));
      continue;
    }
    path_.push_back(select(path_.back()));
    apply(game_, tree_[path_.back()].action);
    in_tree = tree_[path_.back()].visits > 0;
  }

  const std::int64_t earned = reward();
  for (const std::uint32_t node : path_) {
    ++tree_[node].visits;
    tree_[node].rewards += earned;
  }
  return earned;
}

/// The margin counts as well as the result, since it says far more about one playout.
std::int64_t SearchBot::reward() const {
  const Worth most = 2 * worths_.stake;
  const Worth gain = std::clamp(standing(game_, worths_, side_) - standing_, -most, most) +
                     worths_.stake / 2 * outcome(game_, worths_, side_);
  const std::int64_t goal_reward = 4 * stake_reward;
  return goal_reward * (goal_of(game_, worths_, side_) - goal_) +
         stake_reward * gain / worths_.stake;
}

}  // namespace attrition::engine

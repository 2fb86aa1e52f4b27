#include "learning/search.hpp"

#include "bots/instinct.hpp"
#include "learning/handicap.hpp"
#include "learning/reward.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

namespace {

constexpr int most_samples = 4;
constexpr NetValue step_cost = 2;  // Of two lines that end alike, it takes the shorter.
constexpr std::uint16_t longest_plan = 1000;
/// A game that has gone on longer is going nowhere, and is left to the learner.
constexpr std::uint32_t most_actions_planned = 4000;
constexpr NetValue unknown = INT32_MIN;
/// Only the end of the game itself is worth more.
constexpr float sure_reward = 0.997F;
constexpr std::size_t most_lines = 5;
/// A line whose reward looks this much lower than the best's is not worth a rollout.
constexpr float hopeless_gap = 0.15F;

}  // namespace

SearchBot::SearchBot(const Ruleset& rules, const ValueTables& tables, int nodes)
    : learner_(rules),
      rollouts_(rules, learner_),
      budget_(nodes),
      sample_(rules),
      game_(rules),
      firsts_(room_for_actions(rules)),
      legal_(room_for_actions(rules)),
      lines_(most_lines),
      seen_(std::bit_ceil(2U * nodes + 8)) {
  learner_.use(tables);
  path_.reserve(longest_plan);
  totals_.reserve(firsts_.capacity());
  positions_.reserve(nodes + 2);
  links_.reserve(nodes + 2);
  open_.reserve(nodes + 2);
}

Action SearchBot::choose(Question& question, Generator& generator) {
  firsts_.assign(question.legal.begin(), question.legal.end());
  learner_.money().put_first(firsts_);
  if (firsts_.size() == 1) return firsts_.front();
  const Observation& observation = question.observe();
  // Planning makes up for a net that is only about as good as `greedy`.
  if (!learner_.knows(observation.side(), LearnerBot::about_level))
    return learner_.choose(question, generator);
  observation.sample(sample_, generator.next());
  if (is_dithering(sample_) || sample_.actions > most_actions_planned)
    return learner_.choose(question, generator);

  // Where there are too many to try, it keeps some at random, and the last, which ends the turn.
  while (std::ssize(firsts_) > std::max(2, budget_)) {
    firsts_[generator.below(firsts_.size() - 1)] = firsts_[firsts_.size() - 2];
    firsts_.erase(firsts_.end() - 2);
  }
  lookahead_ = &learner_.lookahead(observation.side());
  lookahead_->banned = question.banned;
  lookahead_->effort = 0;
  const std::uint64_t end = lookahead_->positions + budget_;
  const int samples = std::clamp(budget_ / (2 * static_cast<int>(firsts_.size())), 1, most_samples);
  totals_.assign(firsts_.size(), 0);
  int sampled = 0;
  for (int left = samples; left > 0 && (left == samples || lookahead_->positions < end); --left) {
    ++sampled;
    if (left < samples) observation.sample(sample_, generator.next());
    const std::uint64_t share = lookahead_->positions + (end - lookahead_->positions) / left;
    plant(firsts_);
    grow(share);
    if (!is_uncertain_) grow(end);
    for (std::size_t first = 0; first < firsts_.size(); ++first) {
      const NetValue value = best_value(links_[first]);
      // The value itself settles ties between sure results.
      const float output = static_cast<float>(value) / value_scale;
      totals_[first] +=
          is_uncertain_ || left < samples ? reward_for(output) + output / 4096 : output;
    }
    if (!is_uncertain_ && left == samples) break;
  }
  question.effort += 2 * lookahead_->effort;  // Keeping the tree costs as much again.
  const Action planned =
      firsts_[std::max_element(totals_.begin(), totals_.end()) - totals_.begin()];
  // Only the guide knows how to go on through a dungeon.
  if (lookahead_->positions >= end || sample_.rules.dungeon) return planned;

  line_count_ = 0;
  if (sampled == 1 && !is_uncertain_) {
    list_best_endings();
  } else {
    list_best_firsts(sampled);
  }
  const std::span<const PlannedLine> lines = std::span(lines_).first(line_count_);
  const auto starts_otherwise = [&](const PlannedLine& line) {
    return line.actions.front() != lines.front().actions.front();
  };
  if (lines.empty() || lines.front().hope > sure_reward || lines.front().hope < 1 - sure_reward)
    return planned;
  if (std::none_of(lines.begin(), lines.end(), starts_otherwise))
    return lines.front().actions.front();
  const std::size_t best =
      rollouts_.best_of(lines, observation, generator, end - lookahead_->positions);
  question.effort += rollouts_.effort;
  return lines[best].actions.front();
}

/// The best positions in which the turn can end, with the ways there.
void SearchBot::list_best_endings() {
  open_.clear();
  for (std::uint32_t node = 1; node < positions_.size(); ++node) {
    if (positions_[node].links == 0)
      open_.emplace_back(positions_[node].value - step_cost * positions_[node].depth, node);
  }
  std::make_heap(open_.begin(), open_.end());
  for (; !open_.empty() && line_count_ < most_lines; open_.pop_back()) {
    std::pop_heap(open_.begin(), open_.end());
    const auto [value, node] = open_.back();
    if (line_count_ > 0 && reward_in(value) < lines_[0].hope - hopeless_gap) break;
    PlannedLine& line = lines_[line_count_++];
    line.hope = reward_in(value);
    line.actions.clear();
    for (std::uint32_t at = node; at != 0; at = positions_[at].parent)
      line.actions.push_back(positions_[at].action);
    std::reverse(line.actions.begin(), line.actions.end());
  }
}

/// Where luck comes into the turn, no plan holds beyond its first action.
void SearchBot::list_best_firsts(int samples) {
  while (line_count_ < std::min(most_lines, firsts_.size())) {
    const auto best = std::max_element(totals_.begin(), totals_.end());
    const float hope = std::exchange(*best, -1e9F) / static_cast<float>(samples);
    if (line_count_ > 0 && hope < lines_[0].hope - hopeless_gap) break;
    PlannedLine& line = lines_[line_count_++];
    line.hope = hope;
    line.actions.assign(1, firsts_[best - totals_.begin()]);
  }
}

void SearchBot::plant(std::span<const Action> firsts) {
  positions_.assign(1, {.value = -Lookahead::sure, .is_backed_up = true});
  links_.clear();
  open_.clear();
  std::fill(seen_.begin(), seen_.end(), std::pair<std::uint64_t, std::uint32_t>{});
  is_uncertain_ = false;
  lookahead_->start_from(sample_);
  game_.restore(sample_);
  current_ = 0;
  limit_ = UINT64_MAX;
  expand(0, sample_, firsts);
}

void SearchBot::grow(std::uint64_t until) {
  limit_ = until;
  while (!open_.empty() && lookahead_->positions < limit_) {
    std::pop_heap(open_.begin(), open_.end());
    const std::uint32_t node = open_.back().second;
    open_.pop_back();
    go_to(node);
    if (!is_same_turn(game_, sample_)) continue;
    list_legal(game_, legal_);
    std::erase_if(legal_, is_expedition);
    learner_.money().put_first(legal_);
    drop_banned(game_, lookahead_->banned, legal_);
    if (lookahead_->positions + legal_.size() <= limit_) expand(node, game_, legal_);
  }
}

void SearchBot::go_to(std::uint32_t node) {
  path_.clear();
  std::uint32_t at = node;
  for (; at != 0 && at != current_; at = positions_[at].parent)
    path_.push_back(positions_[at].action);
  if (at != current_) game_.restore(sample_);
  // Replaying the path does not count against the budget.
  const std::uint64_t positions = lookahead_->positions;
  for (; !path_.empty(); path_.pop_back()) lookahead_->play_out(game_, path_.back());
  lookahead_->positions = positions;
  current_ = node;
}

std::uint32_t& SearchBot::slot_for(std::uint64_t fingerprint) {
  std::size_t at = fingerprint & (seen_.size() - 1);
  while (seen_[at].second != 0 && seen_[at].first != fingerprint)
    at = (at + 1) & (seen_.size() - 1);
  seen_[at].first = fingerprint;
  return seen_[at].second;
}

void SearchBot::expand(std::uint32_t node, const Game& game, std::span<const Action> actions) {
  positions_[node].first_link = static_cast<std::uint32_t>(links_.size());
  positions_[node].links = static_cast<std::uint32_t>(actions.size());
  const auto depth = static_cast<std::uint16_t>(positions_[node].depth + 1);
  for (const Action action : actions) {
    if (node == 0 && objection(game, action)) {
      is_uncertain_ = true;
      links_.push_back(0);
      continue;
    }
    const bool ends = is_end_of_turn(game, action);
    // The end of a turn keeps the credit for the plays before it.
    const NetValue value =
        lookahead_->value_after(game, action) + (ends ? lookahead_->credit_for_standing(game) : 0);
    is_uncertain_ |= !ends && (lookahead_->met_luck() ||
                               hidden_cards(lookahead_->trial()) != hidden_cards(game));
    if (lookahead_->fingerprint() == 0 && is_quiet(sample_)) {
      links_.push_back(0);
      continue;
    }
    std::uint32_t& known = slot_for(lookahead_->fingerprint());
    if (known == 0) {
      known = static_cast<std::uint32_t>(positions_.size());
      positions_.push_back({.action = action, .parent = node, .value = value, .depth = depth});
      // To plan on past a roll would be to know how it falls.
      if (!ends && !lookahead_->met_luck() && depth < longest_plan && !lookahead_->trial().over()) {
        open_.emplace_back(value, known);
        std::push_heap(open_.begin(), open_.end());
      }
    }
    links_.push_back(known);
  }
}

/// A line that comes back to one of its own positions gets the worst value.
NetValue SearchBot::best_value(std::uint32_t node) {
  Position& position = positions_[node];
  if (position.links == 0 || std::exchange(position.is_backed_up, true)) return position.value;
  position.value = -2 * Lookahead::sure;
  NetValue best = unknown;
  for (const std::uint32_t next : std::span(links_).subspan(position.first_link, position.links))
    best = std::max(best, best_value(next) - step_cost);
  return position.value = best;
}

}  // namespace attrition::engine

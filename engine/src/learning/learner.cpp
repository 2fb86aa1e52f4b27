#include "learning/learner.hpp"

#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "learning/reward.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

namespace {

constexpr int samples_for_luck = 3;
constexpr int most_actions_a_round = 2000;

}  // namespace

LearnerBot::LearnerBot(const Ruleset& rules)
    : greedy_(rules, Ambition::win), samples_(samples_for_luck, Game(rules)) {
  for (std::size_t side = 0; side < rules.sides.size(); ++side)
    lookaheads_.emplace_back(rules, greedy_.worths(), static_cast<SideId>(side));
  values_.reserve(room_for_actions(rules).capacity());
}

void LearnerBot::use(const ValueTables& tables) {
  tables_ = &tables;
  for (Lookahead& lookahead : lookaheads_) lookahead.use(tables);
}

bool LearnerBot::knows(SideId side) const {
  return !tables_->sides[side].levels.empty() && !tables_->sides[side].is_worse_than_greedy;
}

Action LearnerBot::choose(Question& question, Generator& generator) {
  const std::span<const Action> legal = question.legal;
  if (legal.size() == 1) return legal.front();
  const Observation& observation = question.observe();
  if (!knows(observation.side())) return greedy_.choose(question, generator);
  if (curiosity.random_in_1024 != 0 && generator.below(1024) < curiosity.random_in_1024)
    return legal[generator.below(static_cast<std::uint32_t>(legal.size()))];

  Game& game = samples_[0];
  seed_ = generator.next();
  observation.sample(game, seed_);
  samples_drawn_ = 1;
  Lookahead& lookahead = lookaheads_[observation.side()];
  lookahead.banned = question.banned;
  lookahead.effort = 0;
  lookahead.start_from(game);

  values_.clear();
  for (const Action action : legal) {
    const bool is_illegal = !observation.decides_what_is_legal() && objection(game, action);
    NetValue value = is_illegal ? lookahead.value_after(game, {Action::Kind::end}) : lookahead.value_after(game, action);
    // An action that changes nothing would be worth taking again and again.
    if (lookahead.fingerprint() == 0 && !lookahead.met_luck() && is_quiet(game)) {
      value = -Lookahead::sure;
    } else if (lookahead.met_luck() || is_illegal) {
      value = value_over_samples(observation, action, value);
    }
    values_.push_back(value + stray(action, generator));
  }
  question.effort += lookahead.effort;
  if (legal.back().kind == Action::Kind::end && is_dithering(game)) return choose_to_get_on(game, observation.side(), legal);
  return legal[std::max_element(values_.begin(), values_.end()) - values_.begin()];
}

/// The mean is taken of rewards, in which a sure result does not swamp the others.
NetValue LearnerBot::value_over_samples(const Observation& observation, Action action, NetValue first) {
  const auto reward = [](NetValue value) { return reward_for(static_cast<float>(value) / value_scale); };
  float sum = reward(first);
  float count = 1;
  for (int index = 1; index < samples_for_luck; ++index) {
    Game& game = samples_[index];
    if (index == samples_drawn_) observation.sample(game, seed_ + samples_drawn_++);
    if (!observation.decides_what_is_legal() && objection(game, action)) continue;
    sum += reward(lookaheads_[observation.side()].value_after(game, action));
    ++count;
  }
  return static_cast<NetValue>(output_for(sum / count) * value_scale);
}

/// After very many actions in one round, it goes on only with those that plainly gain something.
Action LearnerBot::choose_to_get_on(const Game& game, SideId side, std::span<const Action> legal) {
  const std::size_t best = std::max_element(values_.begin(), values_.end()) - values_.begin();
  if (game.round_actions > most_actions_a_round || best + 1 == legal.size() || objection(game, legal[best])) return legal.back();
  Game& after = samples_[1];
  after.restore(game);
  lookaheads_[side].play_out(after, legal[best]);
  const Worths& worths = greedy_.worths();
  return after.over() || standing(after, worths, side) > standing(game, worths, side) ? legal[best] : legal.back();
}

NetValue LearnerBot::stray(Action action, Generator& generator) const {
  if (curiosity.noise == 0) return 0;
  Generator whims(mix(curiosity.game, static_cast<std::uint64_t>(action.kind) << 24 | action.mode << 16 | action.id));
  return static_cast<NetValue>(generator.below(curiosity.noise) + whims.below(curiosity.whim));
}

}  // namespace attrition::engine

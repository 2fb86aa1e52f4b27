#include "learning/learner.hpp"

#include <cmath>

#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "learning/reward.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

namespace {

constexpr int samples_for_luck = 3;
// Outside practice, a choice among a few actions may be a gamble, which needs more samples.
constexpr std::size_t most_actions_in_a_gamble = 3;
constexpr int samples_for_a_gamble = 24;
constexpr float least_stake = 0.15F;  ///< Between the rewards of two samples.
// How long it keeps up a loop that gains something.
constexpr int most_actions_a_round = 2000;
constexpr int most_actions_a_game = 20'000;

}  // namespace

LearnerBot::LearnerBot(const Ruleset& rules)
    : greedy_(rules, Ambition::win),
      money_(rules, greedy_.worths()),
      samples_(samples_for_a_gamble, Game(rules)),
      candidates_(room_for_actions(rules)) {
  for (std::size_t side = 0; side < rules.sides.size(); ++side)
    lookaheads_.emplace_back(rules, greedy_.worths(), static_cast<SideId>(side));
  values_.reserve(room_for_actions(rules).capacity());
}

void LearnerBot::use(const ValueTables& tables) {
  tables_ = &tables;
  for (Lookahead& lookahead : lookaheads_) lookahead.use(tables);
}

bool LearnerBot::knows(SideId side, float least_lead) const {
  return !tables_->sides[side].levels.empty() && tables_->sides[side].lead >= least_lead;
}

Action LearnerBot::choose(Question& question, Generator& generator) {
  if (question.legal.size() == 1) return question.legal.front();
  candidates_.assign(question.legal.begin(), question.legal.end());
  money_.put_first(candidates_);
  const std::span<const Action> legal = candidates_;
  if (legal.size() == 1) return legal.front();
  const Observation& observation = question.observe();
  if (!knows(observation.side())) return greedy_.choose(question, generator);
  if (exploring.random_in_1024 != 0 && generator.below(1024) < exploring.random_in_1024)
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
  const bool spends = game.top_if<ChoiceFrame>() != nullptr && is_big_spender(observation.side());
  const bool may_gamble = exploring.noise == 0 && legal.size() <= most_actions_in_a_gamble;
  for (const Action action : legal) {
    const bool is_illegal = !observation.decides_what_is_legal() && objection(game, action);
    NetValue value = is_illegal ? lookahead.value_after(game, {Action::Kind::end})
                                : lookahead.value_after(game, action);
    // An action that changes nothing would be worth taking again and again.
    if (lookahead.fingerprint() == 0 && !lookahead.met_luck() && is_quiet(game)) {
      value = -Lookahead::sure;
    } else if (lookahead.met_luck() || is_illegal ||
               (may_gamble && !is_end_of_turn(game, action) &&
                hidden_cards(lookahead.trial()) != hidden_cards(game))) {
      value = value_over_samples(observation, action, value, may_gamble);
    }
    if (spends) value += appeal_of_spending(game, lookahead.trial(), action);
    values_.push_back(value);
  }
  if (exploring.noise != 0) add_noise(observation.side(), legal, generator);
  question.effort += lookahead.effort;
  if (legal.back().kind == Action::Kind::end && is_dithering(game))
    return choose_to_get_on(game, observation.side(), legal);
  return legal[std::max_element(values_.begin(), values_.end()) - values_.begin()];
}

/// The mean is taken of rewards, in which a sure result does not swamp the others.
NetValue LearnerBot::value_over_samples(const Observation& observation, Action action,
                                        NetValue first, bool may_gamble) {
  float sum = reward_in(first);
  float count = 1;
  int samples = samples_for_luck + (may_gamble ? 2 : 0);
  for (int index = 1; index < samples; ++index) {
    Game& game = samples_[index];
    if (index == samples_drawn_) observation.sample(game, seed_ + samples_drawn_++);
    if (!observation.decides_what_is_legal() && objection(game, action)) continue;
    const float found = reward_in(lookaheads_[observation.side()].value_after(game, action));
    if (may_gamble && std::abs(found - reward_in(first)) > least_stake)
      samples = samples_for_a_gamble;
    sum += found;
    ++count;
  }
  return static_cast<NetValue>(output_for(sum / count) * value_scale);
}

/// After very many actions in one round, it goes on only with those that plainly gain something.
Action LearnerBot::choose_to_get_on(const Game& game, SideId side, std::span<const Action> legal) {
  const std::size_t best = std::max_element(values_.begin(), values_.end()) - values_.begin();
  if (game.round_actions > most_actions_a_round || game.actions > most_actions_a_game ||
      best + 1 == legal.size() || objection(game, legal[best]))
    return legal.back();
  Game& after = samples_[1];
  after.restore(game);
  lookaheads_[side].play_out(after, legal[best]);
  const Worths& worths = greedy_.worths();
  return after.over() || standing(after, worths, side) > standing(game, worths, side)
             ? legal[best]
             : legal.back();
}

bool LearnerBot::is_big_spender(SideId side) const {
  return money_.exists() &&
         Generator(mix(exploring.game, side)).below(1024) < exploring.spends_in_1024;
}

/// Cheap points pay at once, and a richer deck only much later, so a net would never find out about
/// the second by itself. A big spender buys the dearest card that it can, and leans towards money.
NetValue LearnerBot::appeal_of_spending(const Game& before, const Game& after,
                                        Action action) const {
  if (action.kind != Action::Kind::choose) return 0;
  const Worth spent = -income_of(before, after, greedy_.worths(), action.actor);
  if (spent <= 0) return 0;
  const Worth lean = money_.is_card(action.id) ? purse_worth * 3 / 2 : 0;
  return saturate((spent + lean) * value_scale / purse_worth, Lookahead::sure);
}

/// Where all the actions are worth much the same, as in a long game, it explores less, or its play
/// would be all noise.
void LearnerBot::add_noise(SideId side, std::span<const Action> legal, Generator& generator) {
  constexpr NetValue wide_spread = value_scale * 3 / 10;
  NetValue least = Lookahead::sure;
  NetValue most = -Lookahead::sure;
  for (const NetValue value : values_) {
    if (value > -Lookahead::sure) least = std::min(least, value);
    most = std::max(most, value);
  }
  const NetValue spread = std::clamp(most - least, 0, wide_spread);
  for (std::size_t index = 0; const Action action : legal) {
    Generator biases(mix(exploring.game + side, static_cast<std::uint64_t>(action.kind) << 24 |
                                                    action.mode << 16 | action.id));
    const auto noise =
        static_cast<NetValue>(generator.below(exploring.noise) + biases.below(exploring.bias));
    values_[index++] += noise * spread / wide_spread;
  }
}

}  // namespace attrition::engine

#include "learning/lookahead.hpp"

#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "learning/reward.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

namespace {

constexpr int most_answers = 100;

std::uint32_t luck_so_far(const Game& game) {
  const auto sum = [](const Occurrences& luck) { return luck[0] + luck[1] + luck[2]; };
  std::uint32_t total = sum(game.luck);
  for (Slot slot = 0; slot < game.slots_used; ++slot) total += sum(game.actor(slot).luck);
  return total;
}

}  // namespace

Lookahead::Lookahead(const Ruleset& rules, const Worths& worths, SideId side)
    : worths_(worths),
      side_(side),
      valuer_(rules, side),
      trial_(rules),
      answered_(rules),
      answers_(room_for_actions(rules)),
      later_answers_(room_for_actions(rules)) {}

void Lookahead::use(const ValueTables& tables) {
  tables_ = &tables;
  valuer_.reset(tables);
}

bool Lookahead::answer_by_instinct(Game& game, bool stops_for_own) {
  std::vector<Action>& answers = stops_for_own ? answers_ : later_answers_;
  for (int left = most_answers; left > 0 && !is_quiet(game); --left) {
    list_legal(game, answers);
    if (stops_for_own && answers.size() > 1 && game.actor(to_act(game)).side == side_) return false;
    apply(game, instinct(game, worths_, answers));
    effort += 4;
  }
  return true;
}

NetValue Lookahead::value_of(const Game& game, const Game& from) {
  ++positions;
  effort += 8 + 2 * game.slots_used + (game.work - from.work);
  met_luck_ |= luck_so_far(game) != luck_so_far(from);
  if (!game.over()) {
    const NetValue value = std::clamp(valuer_.value_of(game), -sure / 2, sure / 2);
    fingerprint_ = valuer_.fingerprint();
    return value;
  }
  fingerprint_ = mix(game.work, game.actions);
  const float reward = reward_of(game, side_, worths_, tables_->yardstick);
  // A net may hope for more than a win brings, or fear worse than a loss.
  const int result = game.rules.sides[side_].goal ? 0 : outcome(game, worths_, side_);
  return static_cast<NetValue>(output_for(reward) * value_scale) + result * sure;
}

std::pair<Action, NetValue> Lookahead::best_answer(const Game& game) {
  std::pair<Action, NetValue> best{{}, INT32_MIN};
  std::uint64_t fingerprint = 0;
  for (const Action answer : answers_) {
    answered_.restore(game);
    apply(answered_, answer);
    answer_by_instinct(answered_, false);
    const NetValue value = value_of(answered_, game);
    if (value < best.second) continue;
    best = {answer, value};
    fingerprint = fingerprint_;
  }
  fingerprint_ = fingerprint;
  return best;
}

NetValue Lookahead::value_after(const Game& game, Action action) {
  met_luck_ = false;
  if (is_end_of_turn(game, action)) {
    ++positions;
    effort += 4;
    const NetValue value = std::clamp(valuer_.value_of(game, true), -sure / 2, sure / 2);
    fingerprint_ = valuer_.fingerprint();
    return value;
  }
  trial_.restore(game);
  apply(trial_, action);
  if (answer_by_instinct(trial_, true)) return value_of(trial_, game);
  met_luck_ = luck_so_far(trial_) != luck_so_far(game);
  return best_answer(trial_).second;
}

void Lookahead::play_out(Game& game, Action action) {
  apply(game, action);
  if (answer_by_instinct(game, true)) return;
  apply(game, best_answer(game).first);
  answer_by_instinct(game, false);
}

}  // namespace attrition::engine

#include "learning/lookahead.hpp"

#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "learning/handicap.hpp"
#include "learning/reward.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "ruleset/mix.hpp"

namespace attrition::engine {

namespace {

constexpr int most_answers = 100;
constexpr int own_careful_answers = 1;
constexpr int others_careful_answers = 6;

std::uint64_t effort_an_answer(const Game& game) { return 10 + game.slots_used; }

std::uint32_t luck_so_far(const Game& game) {
  const auto sum = [](const Occurrences& luck) { return luck[0] + luck[1] + luck[2]; };
  std::uint32_t total = sum(game.luck);
  for (Slot slot = 0; slot < game.slots_used; ++slot) total += sum(game.actor(slot).luck);
  return total;
}

}  // namespace

bool is_same_turn(const Game& one, const Game& other) {
  const auto turns = [](const Game& game) {
    const Actor& actor = game.actor(game.first_of(game.acting));
    return actor[Value::turns] + actor[Value::bonus_turns];
  };
  return one.top_if<TurnFrame>() != nullptr && other.acting != 0 && one.round == other.round &&
         (one.turn & other.turn) != 0 && turns(one) == turns(other);
}

int hidden_cards(const Game& game) {
  int count = static_cast<int>(game.shared_row().all().size());
  for (Slot slot = 0; slot < game.slots_used; ++slot) count += game.count(slot, Pile::deck);
  return count;
}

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

void Lookahead::start_from(const Game& game) {
  valuer_.move_to(game);
  if (game.rules.dungeon) standing_ = standing(game, worths_, side_);
}

void Lookahead::answer_by_instinct(Game& game) {
  for (int left = most_answers; left > 0 && !is_quiet(game); --left) {
    list_legal(game, later_answers_);
    apply(game, instinct(game, worths_, later_answers_));
    effort += effort_an_answer(game);
  }
}

std::optional<NetValue> Lookahead::answer_with_care(Game& game, bool finishes) {
  std::optional<NetValue> value;
  int own_left = own_careful_answers;
  int others_left = others_careful_answers;
  for (int left = most_answers; left > 0 && !is_quiet(game); --left) {
    list_legal(game, answers_);
    effort += effort_an_answer(game);
    const bool is_own = game.actor(to_act(game)).side == side_;
    if (is_own && !drop_banned(game, banned, answers_)) return -2 * sure;
    if (answers_.size() == 1 || (is_own ? own_left : others_left)-- <= 0) {
      apply(game, instinct(game, worths_, answers_));
      continue;
    }
    const Answer best = best_answer(game, is_own);
    value = best.value;
    if (best.is_last && !finishes) break;
    apply(game, best.action);
  }
  return value;
}

/// An expedition is so long that one blow hardly shows in its result. So the net only corrects what
/// `greedy` would think.
NetValue Lookahead::credit_for_standing(const Game& game) {
  constexpr Worth weight = 3;
  if (!game.rules.dungeon) return 0;
  effort += 30;
  return saturate(
      weight * value_scale * (standing(game, worths_, side_) - standing_) / worths_.stake, sure);
}

NetValue Lookahead::value_of(const Game& game, const Game& from) {
  ++positions;
  effort += 8 + 2 * game.slots_used + (game.work - from.work);
  met_luck_ |= luck_so_far(game) != luck_so_far(from);
  if (!game.over()) {
    const NetValue value =
        std::clamp(valuer_.value_of(game) + credit_for_standing(game), -sure / 2, sure / 2);
    fingerprint_ = valuer_.fingerprint();
    return value;
  }
  fingerprint_ = mix(game.work, game.actions);
  const float reward = reward_of(game, side_, worths_, tables_->yardstick);
  // A net may hope for more than a win brings, or fear worse than a loss.
  const int result = game.rules.sides[side_].goal ? 0 : outcome(game, worths_, side_);
  return static_cast<NetValue>(output_for(reward) * value_scale) + result * sure;
}

Lookahead::Answer Lookahead::best_answer(const Game& game, bool is_own) {
  Answer best{.value = is_own ? INT32_MIN : INT32_MAX};
  std::uint64_t fingerprint = 0;
  for (const Action answer : answers_) {
    answered_.restore(game);
    apply(answered_, answer);
    const bool is_last = is_quiet(answered_);
    answer_by_instinct(answered_);
    const NetValue value = value_of(answered_, game);
    if (is_own ? value < best.value : value > best.value) continue;
    best = {answer, value, is_last};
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
  const std::optional<NetValue> value = answer_with_care(trial_, false);
  if (!value) return value_of(trial_, game);
  met_luck_ |= luck_so_far(trial_) != luck_so_far(game);
  return *value;
}

float Lookahead::reward_at(const Game& game, bool has_ended) {
  if (game.over()) return reward_of(game, side_, worths_, tables_->yardstick);
  return reward_in(valuer_.value_of(game, has_ended));
}

void Lookahead::play_out(Game& game, Action action) {
  apply(game, action);
  answer_with_care(game, true);
}

}  // namespace attrition::engine

#include "bots/greedy.hpp"

#include <algorithm>
#include <utility>

#include "bots/instinct.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/plays.hpp"

namespace attrition::engine {
namespace {

/// An action that meets luck is tried this often, or one miss would make it look useless.
constexpr int samples_for_luck = 5;
constexpr std::uint64_t effort_a_trial = 30;
constexpr Worth victory = Worth{4} * limits::result;  // Outweighs any standing.
constexpr Worth goal_point = 4 * victory;
constexpr Worth hopeless = INT64_MIN / 4;

bool turns_up_cards(const Ruleset& rules) {
  return std::any_of(rules.code.moves.begin(), rules.code.moves.end(), [&](const Move& move) {
    const Pile from = move.from.pile;
    return move.pick == Move::Pick::front && is_declared(from) &&
           rules.pile(from).hidden == DeclaredPile::Hidden::everyone;
  });
}

std::uint32_t rolls_so_far(const Game& game) {
  const auto rolls = [](const Occurrences& luck) { return luck[static_cast<int>(Purpose::roll)]; };
  std::uint32_t sum = rolls(game.luck);
  for (Slot slot = 0; slot < game.slots_used; ++slot) sum += rolls(game.actor(slot).luck);
  return sum;
}

std::int32_t turns_taken(const Game& game, Slot slot) {
  return game.actor(slot)[Value::turns] + game.actor(slot)[Value::bonus_turns];
}

/// Whether an action is still waiting on a choice.
bool is_unresolved(const Game& game) {
  return !game.over() && game.top_if<TurnFrame>() == nullptr &&
         game.top_if<CommitFrame>() == nullptr && game.top_if<TownFrame>() == nullptr;
}

/// Enemies who come because others fell were going to come anyway, and are no reason to spare them.
/// False if no enemy fell.
bool overlook_replacements(Game& after, const Game& before, SideId side) {
  const Slots own = after.side(side).members;
  if ((before.living & ~after.living & ~own) == 0) return false;
  after.living &= before.living | own;
  return true;
}

}  // namespace

GreedyBot::GreedyBot(const Ruleset& rules, Ambition ambition)
    : worths_(find_worths(rules, ambition)),
      turns_up_cards_(turns_up_cards(rules)),
      samples_(samples_for_luck, Sample{Game(rules)}),
      trial_(rules),
      answer_trial_(std::make_unique<Game>(rules)),
      best_answered_(std::make_unique<Game>(rules)),
      answers_(room_for_actions(rules)),
      instinct_answers_(room_for_actions(rules)) {}

Action GreedyBot::choose(Question& question, Generator& generator) {
  const std::span<const Action> legal = question.legal;
  if (legal.size() == 1) return legal.front();
  observation_ = &question.observe();
  question.effort += legal.size() * effort_a_trial;
  seed_ = generator.next();
  side_ = observation_->side();

  Sample& first = samples_[0];
  const Game& game = first.game;
  observation_->sample(first.game, seed_);
  if (legal.front().kind == Action::Kind::commit) return instinct(game, worths_, legal);
  if (legal.back().kind == Action::Kind::end && is_dithering(game)) return legal.back();
  first.now = score_of_result(game) + first.baseline.measure(game, worths_, side_);
  first.after_ending.reset();
  samples_drawn_ = 1;
  rolls_ = rolls_so_far(game);
  return is_unresolved(game) ? choose_answer(legal) : choose_in_turn(legal);
}

GreedyBot::Sample& GreedyBot::sample(int index) {
  Sample& drawn = samples_[index];
  if (index == samples_drawn_) {
    observation_->sample(drawn.game, seed_ + samples_drawn_++);
    drawn.now =
        score_of_result(drawn.game) +
        drawn.baseline.measure(drawn.game, samples_[0].baseline, observation_->uncertain_actors());
    drawn.after_ending.reset();
  }
  return drawn;
}

/// A side's goal comes before everything; its standing only settles ties.
inline Worth GreedyBot::score_of_result(const Game& game) const {
  return goal_point * goal_of(game, worths_, side_) + victory * outcome(game, worths_, side_);
}

inline Worth GreedyBot::score(const Game& game, const Sample& from) const {
  return score_of_result(game) + from.baseline.standing_in(game);
}

/// An action that ends the turn lets the game run on, so it is measured against a plain `end`.
Worth GreedyBot::score_after_ending(Sample& from) {
  if (from.after_ending) return *from.after_ending;
  Game& game = *answer_trial_;
  game.restore(from.game);
  end_turn_at_once(game);
  return *(from.after_ending = score(game, from));
}

/// As `end` would, were it legal.
void GreedyBot::end_turn_at_once(Game& game) {
  game.acting = 0;
  count_action(game);
  play_on(game);
  answer_by_instinct(game);
}

void GreedyBot::answer_by_instinct(Game& game) {
  while (is_unresolved(game)) {
    list_legal(game, instinct_answers_);
    apply(game, instinct(game, worths_, instinct_answers_));
  }
}

GreedyBot::Answer GreedyBot::find_best_answer(const Game& game, const Sample& from) {
  Answer best{.score = hopeless};
  for (const Action answer : answers_) {
    answer_trial_->restore(game);
    apply(*answer_trial_, answer);
    const bool is_last = !is_unresolved(*answer_trial_);
    answer_by_instinct(*answer_trial_);
    if (const Worth found = score(*answer_trial_, from); found > best.score) {
      best = {answer, found, is_last};
      std::swap(answer_trial_, best_answered_);
    }
  }
  return best;
}

/// Tries each answer to the side's own next few choices. Gives the score that the game comes to, if
/// that was found on the way.
std::optional<Worth> GreedyBot::answer_with_care(Game& game, const Sample& from) {
  constexpr int careful_answers = 3;
  std::optional<Answer> best;
  for (int left = careful_answers; left > 0 && is_unresolved(game); --left) {
    list_legal(game, answers_);
    if (answers_.size() == 1 || game.actor(to_act(game)).side != side_) {
      apply(game, instinct(game, worths_, answers_));
      continue;
    }
    best = find_best_answer(game, from);
    if (best->is_last || left == 1) break;
    apply(game, best->action);
  }
  if (!best) {
    answer_by_instinct(game);
    return std::nullopt;
  }
  game.restore(*best_answered_);
  return best->score;
}

GreedyBot::Trial GreedyBot::try_once(Sample& from, Action action) {
  const bool may_be_illegal = !observation_->decides_what_is_legal() || is_expedition(action);
  if (may_be_illegal && objection(from.game, action)) return {.is_illegal = true};
  const Game& before = from.game;
  trial_.restore(before);
  if (is_play(action) && action.copy == 0 && !before.in_town()) {
    apply(trial_, plan_of(before.rules.plan, action), action.actor, action.target);
  } else {
    apply(trial_, action);
  }
  std::optional<Worth> found;
  if (is_unresolved(trial_)) found = answer_with_care(trial_, from);

  const bool wants_to_win = worths_.ambition == Ambition::win;
  if (wants_to_win && overlook_replacements(trial_, before, side_)) found.reset();
  Trial trial;
  trial.ends_turn = turns_taken(trial_, action.actor) != turns_taken(before, action.actor) &&
                    before.top_if<TurnFrame>() != nullptr && !trial_.over();
  trial.gain = (found ? *found : score(trial_, from)) -
               (trial.ends_turn ? score_after_ending(from) : from.now);
  if (wants_to_win && !trial.ends_turn) {
    const Worth income = income_of(before, trial_, worths_, action.actor);
    trial.fills_purse = income > 0;
    if (trial.fills_purse) trial.gain += income;
  }
  return trial;
}

GreedyBot::Trial GreedyBot::try_out(Action action) {
  Trial trial = try_once(samples_[0], action);
  const bool met_luck = trial.is_illegal || turns_up_cards_ || rolls_so_far(trial_) != rolls_;
  if (!met_luck) return trial;
  for (int index = 1; index < samples_for_luck; ++index) {
    trial.gain += try_once(sample(index), action).gain;
  }
  trial.gain /= samples_for_luck;
  return trial;
}

/// For a unit's ability that shows nothing at once, such as joining an attack.
Worth GreedyBot::gain_by_turns_end(Action action) {
  Sample& from = samples_[0];
  if (from.game.in_town() || objection(from.game, action)) return 0;
  const Worth otherwise = score_after_ending(from);
  trial_.restore(from.game);
  apply(trial_, action);
  answer_by_instinct(trial_);
  if (trial_.over() || trial_.turn != from.game.turn || trial_.round != from.game.round) return 0;
  end_turn_at_once(trial_);
  return score(trial_, from) - otherwise;
}

Action GreedyBot::choose_answer(std::span<const Action> legal) {
  Action best = instinct(samples_[0].game, worths_, legal);
  Worth best_gain = try_out(best).gain;
  for (const Action first = best; const Action action : legal) {
    const Worth gain = action == first ? hopeless : try_out(action).gain;
    if (gain <= best_gain) continue;
    best_gain = gain;
    best = action;
  }
  return best;
}

Action GreedyBot::choose_in_turn(std::span<const Action> legal) {
  struct Candidate {
    Action action;
    Worth rank = hopeless;
  };
  const Game& game = samples_[0].game;
  Candidate going_on;
  Candidate stopping;
  for (const Action action : legal) {
    const bool moves_on = action.kind == Action::Kind::end || action.kind == Action::Kind::next;
    Trial trial = moves_on ? Trial{.ends_turn = true} : try_out(action);
    if (trial.gain == 0 && holds(game.units(), action.actor) && !moves_on)
      trial.gain = gain_by_turns_end(action);
    if (is_rest(action) && worths_.ambition == Ambition::win) {
      const Worths::OfActor& own = worths_.actors[game.actor(action.actor).kind];
      // With an empty hand the card is as good as lost already; a long rest costs a turn as well.
      if (game.count(action.actor, Pile::hand) == 0) trial.gain += own.lost_card + own.turn;
      const bool has_enemy = (game.living & ~game.living_of(side_)) != 0;
      if (action.kind == Action::Kind::rest_long && has_enemy) trial.gain -= own.turn * 3 / 4;
    }
    // Whatever brings in more to spend comes before the spending.
    if (trial.fills_purse && trial.gain > 0) trial.gain += worths_.stake;
    Candidate& best = trial.ends_turn ? stopping : going_on;
    // `next` is listed before `end`, and is preferred: a later phase may have something to offer.
    const bool wins_tie = moves_on && best.action.kind != Action::Kind::next;
    if (trial.gain + (wins_tie ? 1 : 0) > best.rank) best = {action, trial.gain};
  }
  // To stop now is to give up the best play, and most likely another after it.
  const bool forgoes_plays = going_on.rank > 0 && !is_rest(going_on.action);
  return stopping.rank >= going_on.rank * (forgoes_plays ? 2 : 1) ? stopping.action
                                                                  : going_on.action;
}

}  // namespace attrition::engine

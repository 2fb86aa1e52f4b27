#include "bots/greedy.hpp"

#include <algorithm>

#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {
namespace {

/// Of an action that meets luck, or one miss would make it look useless.
constexpr int samples_for_luck = 5;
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
  for (const Slot slot : game.seats()) sum += rolls(game.actor(slot).luck);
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
void overlook_replacements(Game& after, const Game& before, SideId side) {
  const Slots own = after.side(side).members;
  if ((before.living & ~after.living & ~own) != 0) after.living &= before.living | own;
}

}  // namespace

GreedyBot::GreedyBot(const Ruleset& rules, Ambition ambition)
    : worths_(find_worths(rules, ambition)),
      turns_up_cards_(turns_up_cards(rules)),
      samples_(samples_for_luck, Sample{Game(rules)}),
      trial_(rules),
      answer_trial_(rules),
      answers_(room_for_actions(rules)),
      instinct_answers_(room_for_actions(rules)) {}

Action GreedyBot::choose(Question& question, Generator& generator) {
  const std::span<const Action> legal = question.legal;
  if (legal.size() == 1) return legal.front();
  observation_ = &question.observe();
  seed_ = generator.next();
  samples_drawn_ = 0;

  const Game& game = sample(0).game;
  if (legal.front().kind == Action::Kind::commit) return instinct(game, worths_, legal);
  if (legal.back().kind == Action::Kind::end && is_dithering(game)) return legal.back();
  return is_unresolved(game) ? choose_answer(legal) : choose_in_turn(legal);
}

GreedyBot::Sample& GreedyBot::sample(int index) {
  Sample& drawn = samples_[index];
  if (index == samples_drawn_) {
    observation_->sample(drawn.game, seed_ + samples_drawn_++);
    drawn.now = score(drawn.game);
    drawn.after_ending.reset();
  }
  return drawn;
}

/// A side's goal comes before everything; its standing only settles ties.
Worth GreedyBot::score(const Game& game) const {
  const SideId side = observation_->side();
  return goal_point * goal_of(game, worths_, side) + victory * outcome(game, worths_, side) +
         standing(game, worths_, side);
}

/// An action that ends the turn lets the game run on, so it is measured against a plain `end`.
Worth GreedyBot::score_after_ending(Sample& from) {
  if (from.after_ending) return *from.after_ending;
  Game& game = answer_trial_;
  game.restore(from.game);
  game.acting = 0;  // As `end` would, were it legal.
  count_action(game);
  play_on(game);
  answer_by_instinct(game);
  return *(from.after_ending = score(game));
}

void GreedyBot::answer_by_instinct(Game& game) {
  while (is_unresolved(game)) {
    list_legal(game, instinct_answers_);
    apply(game, instinct(game, worths_, instinct_answers_));
  }
}

/// Tries each answer to the side's own next few choices.
void GreedyBot::answer_with_care(Game& game) {
  constexpr int careful_answers = 3;
  for (int left = careful_answers; left > 0 && is_unresolved(game); --left) {
    list_legal(game, answers_);
    Action best = instinct(game, worths_, answers_);
    if (answers_.size() > 1 && game.actor(to_act(game)).side == observation_->side()) {
      Worth best_score = hopeless;
      for (const Action answer : answers_) {
        answer_trial_.restore(game);
        apply(answer_trial_, answer);
        answer_by_instinct(answer_trial_);
        if (const Worth found = score(answer_trial_); found > best_score) {
          best_score = found;
          best = answer;
        }
      }
    }
    apply(game, best);
  }
  answer_by_instinct(game);
}

GreedyBot::Trial GreedyBot::try_once(Sample& from, Action action) {
  // What is legal can depend on a hidden card.
  if (objection(from.game, action)) return {.met_luck = true};
  const Game& before = from.game;
  trial_.restore(before);
  apply(trial_, action);
  answer_with_care(trial_);

  Trial trial;
  trial.met_luck = turns_up_cards_ || rolls_so_far(trial_) != rolls_so_far(before);
  trial.ends_turn = before.top_if<TurnFrame>() != nullptr && !trial_.over() &&
                    turns_taken(trial_, action.actor) != turns_taken(before, action.actor);
  if (worths_.ambition == Ambition::win)
    overlook_replacements(trial_, before, observation_->side());
  trial.gain = score(trial_) - (trial.ends_turn ? score_after_ending(from) : from.now);
  const Worth income =
      purse_of(trial_, worths_, action.actor) - purse_of(before, worths_, action.actor);
  trial.fills_purse = income > 0 && !trial.ends_turn && worths_.ambition == Ambition::win;
  if (trial.fills_purse) trial.gain += income;
  return trial;
}

GreedyBot::Trial GreedyBot::try_out(Action action) {
  Trial trial = try_once(sample(0), action);
  if (!trial.met_luck) return trial;
  for (int index = 1; index < samples_for_luck; ++index) {
    trial.gain += try_once(sample(index), action).gain;
  }
  trial.gain /= samples_for_luck;
  return trial;
}

Action GreedyBot::choose_answer(std::span<const Action> legal) {
  Action best = instinct(sample(0).game, worths_, legal);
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
  const Game& game = sample(0).game;
  Candidate going_on;
  Candidate stopping;
  for (const Action action : legal) {
    Trial trial = action.kind == Action::Kind::end ? Trial{.ends_turn = true} : try_out(action);
    const Worths::OfActor& own = worths_.actors[game.actor(action.actor).kind];
    if (is_rest(action) && worths_.ambition == Ambition::win) {
      // With an empty hand the card is as good as lost already; a long rest costs a turn as well.
      if (game.count(action.actor, Pile::hand) == 0) trial.gain += own.lost_card() + own.turn;
      const bool has_enemy = (game.living & ~game.living_of(observation_->side())) != 0;
      if (action.kind == Action::Kind::rest_long && has_enemy) trial.gain -= own.turn * 3 / 4;
    }
    // Whatever brings in more to spend comes before the spending.
    if (trial.fills_purse && trial.gain > 0) trial.gain += worths_.stake;
    Candidate& best = trial.ends_turn ? stopping : going_on;
    const bool wins_tie = action.kind == Action::Kind::end;
    if (trial.gain + (wins_tie ? 1 : 0) > best.rank) best = {action, trial.gain};
  }
  // To stop now is to give up the best play, and most likely another after it.
  const bool forgoes_plays = going_on.rank > 0 && !is_rest(going_on.action);
  return stopping.rank >= going_on.rank * (forgoes_plays ? 2 : 1) ? stopping.action
                                                                  : going_on.action;
}

}  // namespace attrition::engine

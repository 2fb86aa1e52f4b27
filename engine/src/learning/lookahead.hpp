#pragma once

#include <deque>

#include "bots/worths.hpp"
#include "learning/valuer.hpp"
#include "state/action.hpp"

namespace attrition::engine {

/// Whether no action is waiting on an answer. The nets learn the values of such positions alone.
inline bool is_quiet(const Game& game) {
  return game.over() || game.top_if<TurnFrame>() != nullptr || game.top_if<CommitFrame>() != nullptr || game.in_town();
}

/// The end of a turn is valued as the position before it, with a flag. That costs less than playing
/// on, and leaves out the luck of the next draw.
inline bool is_end_of_turn(const Game& game, Action action) {
  return action.kind == Action::Kind::end && !game.in_town();
}

/// Tries actions for one side, and values what comes of them.
class Lookahead {
 public:
  /// Beyond any value that a net gives.
  static constexpr NetValue sure = 16 * value_scale;

  Lookahead(const Ruleset& rules, const Worths& worths, SideId side);

  void use(const ValueTables& tables);

  /// Positions are quickest to value when they are near this one.
  void start_from(const Game& game) { valuer_.move_to(game); }

  /// It takes the best answer to the side's first question that follows, and leaves any others to
  /// instinct.
  NetValue value_after(const Game& game, Action action);

  /// Puts `action` in `game`, and answers what follows just as value_after() does.
  void play_out(Game& game, Action action);

  /// Of the position that the last value came from: see Valuer.
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

  /// What the last action led to, until its first question or the like. Not for the end of a turn.
  [[nodiscard]] const Game& trial() const { return trial_; }
  [[nodiscard]] bool met_luck() const { return met_luck_; }

  /// How many positions it has valued, and roughly what that has cost.
  std::uint64_t positions = 0;
  std::uint64_t effort = 0;

 private:
  /// False if it has come to a question that is to be thought about.
  bool answer_by_instinct(Game& game, bool stops_for_own);
  NetValue value_of(const Game& game, const Game& from);
  /// Of `answers_`.
  std::pair<Action, NetValue> best_answer(const Game& game);

  const Worths& worths_;
  SideId side_;
  const ValueTables* tables_ = nullptr;
  Valuer valuer_;
  Game trial_, answered_;
  std::vector<Action> answers_, later_answers_;
  std::uint64_t fingerprint_ = 0;
  bool met_luck_ = false;
};

}  // namespace attrition::engine

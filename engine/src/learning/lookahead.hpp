#pragma once

#include <deque>
#include <optional>

#include "bots/worths.hpp"
#include "learning/reward.hpp"
#include "learning/valuer.hpp"
#include "state/action.hpp"

namespace attrition::engine {

inline float reward_in(NetValue value) {
  return reward_for(static_cast<float>(value) / value_scale);
}

/// Whether no action is waiting on an answer. The nets learn the values of such positions alone.
inline bool is_quiet(const Game& game) {
  return game.over() || game.top_if<TurnFrame>() != nullptr ||
         game.top_if<CommitFrame>() != nullptr || game.in_town();
}

/// The end of a turn is valued as the position before it, with a flag. That costs less than playing
/// on, and leaves out the luck of the next draw.
inline bool is_end_of_turn(const Game& game, Action action) {
  return action.kind == Action::Kind::end && !game.in_town();
}

/// Whether `one` is still at a choice of the turn that `other` was in.
bool is_same_turn(const Game& one, const Game& other);

/// In decks and shared piles. An action that changes this has turned some up.
int hidden_cards(const Game& game);

/// Tries actions for one side, and values what comes of them.
class Lookahead {
 public:
  /// Beyond any value that a net gives.
  static constexpr NetValue sure = 16 * value_scale;

  Lookahead(const Ruleset& rules, const Worths& worths, SideId side);

  void use(const ValueTables& tables);

  /// Positions are quickest to value when they are near this one.
  void start_from(const Game& game);

  /// Of the questions that follow, it takes the best answer to the side's first, expects the worst
  /// answers to the other sides' first few, and leaves the rest to instinct.
  NetValue value_after(const Game& game, Action action);

  /// Puts `action` in `game`, and answers what follows just as value_after() does.
  void play_out(Game& game, Action action);
  /// The reward that a position stands for, whether or not the game is over.
  float reward_at(const Game& game, bool has_ended);

  /// For what has been gained since start_from(), as `greedy` sees it. It is 0 outside a dungeon.
  NetValue credit_for_standing(const Game& game);

  /// Of the position that the last value came from: see Valuer.
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

  /// What the last action led to, perhaps short of its last answer. Not for the end of a turn.
  [[nodiscard]] const Game& trial() const { return trial_; }
  [[nodiscard]] bool met_luck() const { return met_luck_; }

  CardId banned = no_id;  ///< As in a Question.
  /// How many positions it has valued, and roughly what that has cost.
  std::uint64_t positions = 0;
  std::uint64_t effort = 0;

 private:
  struct Answer {
    Action action;
    NetValue value = 0;
    bool is_last = false;  ///< No question came after it.
  };

  void answer_by_instinct(Game& game);
  /// Gives the value that the game comes to, if that was found on the way. Unless it `finishes`, it
  /// may stop as soon as that is known.
  std::optional<NetValue> answer_with_care(Game& game, bool finishes);
  /// Of `answers_`, for whoever is asked.
  Answer best_answer(const Game& game, bool is_own);
  NetValue value_of(const Game& game, const Game& from);

  const Worths& worths_;
  SideId side_;
  const ValueTables* tables_ = nullptr;
  Valuer valuer_;
  Game trial_, answered_;
  std::vector<Action> answers_, later_answers_;
  std::uint64_t fingerprint_ = 0;
  Worth standing_ = 0;  ///< Where it started from.
  bool met_luck_ = false;
};

}  // namespace attrition::engine

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bots/bot.hpp"
#include "bots/standing.hpp"
#include "bots/worths.hpp"

namespace attrition::engine {

/// Tries each legal action on a sample of the game, and takes the one that gains most. It ends its
/// turn when nothing gains, so it cannot go round in circles on a free action.
class GreedyBot final : public Bot {
 public:
  GreedyBot(const Ruleset& rules, Ambition ambition);

  Action choose(Question& question, Generator& generator) override;

  [[nodiscard]] const Worths& worths() const { return worths_; }

 private:
  /// One of the games that this could be, and the scores that actions in it are measured against.
  struct Sample {
    Game game;
    Baseline baseline;
    Worth now = 0;
    std::optional<Worth> after_ending;
  };

  /// What came of trying an action.
  struct Trial {
    Worth gain = 0;
    bool ends_turn = false;
    bool fills_purse = false;
    bool is_illegal = false;  ///< In this sample.
  };

  /// The best answer to a choice, if any later ones are left to instinct.
  struct Answer {
    Action action;
    Worth score = 0;
    bool is_last = false;  ///< No choice came after it.
  };

  Sample& sample(int index);
  [[nodiscard]] Worth score_of_result(const Game& game) const;
  [[nodiscard]] Worth score(const Game& game, const Sample& from) const;
  Worth score_after_ending(Sample& from);
  void end_turn_at_once(Game& game);
  void answer_by_instinct(Game& game);
  std::optional<Worth> answer_with_care(Game& game, const Sample& from);
  Answer find_best_answer(const Game& game, const Sample& from);
  Trial try_once(Sample& from, Action action);
  Trial try_out(Action action);
  Worth gain_by_turns_end(Action action);
  Action choose_in_turn(std::span<const Action> legal);
  Action choose_answer(std::span<const Action> legal);

  Worths worths_;
  bool turns_up_cards_;  ///< Some effect takes a card that nobody has seen.
  std::vector<Sample> samples_;
  Game trial_;
  std::unique_ptr<Game> answer_trial_;
  std::unique_ptr<Game> best_answered_;  ///< What the best Answer led to.
  std::vector<Action> answers_;
  std::vector<Action> instinct_answers_;

  // Of the question at hand.
  const Observation* observation_ = nullptr;
  std::uint64_t seed_ = 0;
  SideId side_ = 0;
  std::uint32_t rolls_ = 0;  ///< Made so far in the game.
  int samples_drawn_ = 0;
};

}  // namespace attrition::engine

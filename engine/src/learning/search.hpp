#pragma once

#include "learning/rollouts.hpp"

namespace attrition::engine {

/// Plans the rest of its turn on several samples, most promising line first, and values where each
/// line ends by the learner's net. What is left of its budget goes on rollouts of the best few.
class SearchBot final : public Bot {
 public:
  /// `nodes` is how many positions it may value for one choice.
  SearchBot(const Ruleset& rules, const ValueTables& tables, int nodes);

  Action choose(Question& question, Generator& generator) override;

  GreedyBot& greedy() { return learner_.greedy(); }

 private:
  /// A position of the turn. Orders of play that come to the same share one.
  struct Position {
    Action action;  ///< That first led to it.
    std::uint32_t parent = 0;
    NetValue value = 0;
    std::uint32_t first_link = 0;
    std::uint32_t links = 0;
    std::uint16_t depth = 0;
    bool is_backed_up = false;
  };

  void plant(std::span<const Action> firsts);
  void grow(std::uint64_t until);
  void expand(std::uint32_t node, const Game& game, std::span<const Action> actions);
  void go_to(std::uint32_t node);
  NetValue best_value(std::uint32_t node);
  std::uint32_t& slot_for(std::uint64_t fingerprint);
  void list_best_endings();
  void list_best_firsts(int samples);

  LearnerBot learner_;
  Rollouts rollouts_;
  int budget_;
  Game sample_, game_;
  std::vector<Action> firsts_, legal_, path_;
  std::vector<float> totals_;
  std::vector<PlannedLine> lines_;
  std::size_t line_count_ = 0;

  // Of the sample at hand.
  Lookahead* lookahead_ = nullptr;
  std::uint64_t limit_ = 0;  ///< Of Lookahead::positions.
  std::vector<Position> positions_;
  std::vector<std::uint32_t> links_;
  std::vector<std::pair<NetValue, std::uint32_t>> open_;  ///< A heap.
  std::vector<std::pair<std::uint64_t, std::uint32_t>> seen_;
  std::uint32_t current_ = 0;  ///< Where `game_` is.
  bool is_uncertain_ = false;
};

}  // namespace attrition::engine

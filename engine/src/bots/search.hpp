#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bots/greedy.hpp"

namespace attrition::engine {

/// Monte Carlo tree search over samples of what it cannot see. The tree holds its own side's
/// choices; the other sides, and its own beyond the tree, play by instinct for some rounds.
class SearchBot final : public Bot {
 public:
  static constexpr int default_nodes = 100;
  static constexpr int most_nodes = 1'000'000;

  SearchBot(const Ruleset& rules, int nodes);

  Action choose(Question& question, Generator& generator) override;

  GreedyBot& greedy() { return greedy_; }

 private:
  /// An action, after those of its ancestors. Node 0 is the root, so 0 also means "none".
  struct Node {
    Action action;
    std::uint32_t first_child = 0;
    std::uint32_t sibling = 0;
    std::int32_t visits = 0;
    std::int64_t rewards = 0;

    [[nodiscard]] std::int64_t mean() const { return visits > 0 ? rewards / visits : 0; }
  };

  /// A first action, and how its rewards have compared with those of greedy's choice.
  struct Challenger {
    std::uint32_t node = 0;
    std::int64_t samples = 0;
    std::int64_t lead = 0;
    std::int64_t squares = 0;

    void add(std::int64_t difference);
    [[nodiscard]] std::int64_t mean() const { return samples > 0 ? lead / samples : 0; }
    [[nodiscard]] bool is_ahead() const;
  };

  std::uint32_t add_child(std::uint32_t parent, Action action);
  std::uint32_t select(std::uint32_t parent);
  std::optional<std::int64_t> play_out(std::uint32_t first);
  [[nodiscard]] std::int64_t reward() const;

  GreedyBot greedy_;
  const Worths& worths_;
  int budget_;
  std::vector<Node> tree_;
  std::vector<Challenger> challengers_;
  std::vector<std::uint32_t> path_;
  std::vector<Action> legal_;
  Game sample_;
  Game game_;

  // Of the question at hand.
  SideId side_ = 0;
  Worth standing_ = 0;
  std::int32_t goal_ = 0;
};

}  // namespace attrition::engine

#pragma once

#include "bots/bot.hpp"
#include "bots/greedy.hpp"
#include "learning/lookahead.hpp"
#include "learning/money.hpp"

namespace attrition::engine {

/// How a learner strays from its best guess while it practises.
struct Exploring {
  NetValue noise = 0;      ///< At most this is added to each action's value.
  NetValue bias = 0;       ///< The same, but fixed for each card or ability through one game.
  std::uint64_t game = 0;  ///< What its biases are drawn from.
  std::uint32_t spends_in_1024 = 0;  ///< How often a side is a big spender for a whole game.
  std::uint32_t random_in_1024 = 0;
};

/// Takes the action after which its net values the position most.
class LearnerBot final : public Bot {
 public:
  explicit LearnerBot(const Ruleset& rules);

  /// They must outlive their use.
  void use(const ValueTables& tables);

  Action choose(Question& question, Generator& generator) override;

  /// It plays between fights, and for a side that has learnt nothing better.
  GreedyBot& greedy() { return greedy_; }
  [[nodiscard]] const Money& money() const { return money_; }

  /// The least Net::lead at which a net is not clearly worse than `greedy`.
  static constexpr float about_level = -2;
  /// Whether it has a net for the side whose Net::lead over `greedy` is at least `least_lead`.
  [[nodiscard]] bool knows(SideId side, float least_lead = 0) const;
  Lookahead& lookahead(SideId side) { return lookaheads_[side]; }

  Exploring exploring;

 private:
  NetValue value_over_samples(const Observation& observation, Action action, NetValue first,
                              bool may_gamble);
  Action choose_to_get_on(const Game& game, SideId side, std::span<const Action> legal);
  [[nodiscard]] bool is_big_spender(SideId side) const;
  [[nodiscard]] NetValue appeal_of_spending(const Game& before, const Game& after,
                                            Action action) const;
  void add_noise(SideId side, std::span<const Action> legal, Generator& generator);

  GreedyBot greedy_;
  Money money_;
  const ValueTables* tables_ = nullptr;
  std::deque<Lookahead> lookaheads_;  ///< By side.
  std::vector<Game> samples_;
  std::vector<NetValue> values_;
  std::vector<Action> candidates_;
  // Of the question at hand.
  std::uint64_t seed_ = 0;
  int samples_drawn_ = 0;
};

}  // namespace attrition::engine

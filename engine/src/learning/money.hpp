#pragma once

#include <vector>

#include "bots/worths.hpp"
#include "state/action.hpp"

namespace attrition::engine {

/// Cards that only bring in something to spend this turn, in a game that discards the hand anyway.
/// Nothing is lost by playing them before spending, and there is much less to think about.
class Money {
 public:
  Money(const Ruleset& rules, const Worths& worths);

  [[nodiscard]] bool is_played_by(Action action) const {
    return action.kind == Action::Kind::play && is_money_[action.id];
  }
  [[nodiscard]] bool exists() const { return exists_; }
  [[nodiscard]] bool is_card(CardId card) const { return is_money_[card]; }
  /// If money can be played, leaves only one such play, and drops `end` and abilities that spend.
  void put_first(std::vector<Action>& actions) const;

 private:
  bool exists_ = false;
  std::vector<bool> is_money_;  ///< By CardId.
  std::vector<bool> spends_;    ///< By AbilityId.
};

}  // namespace attrition::engine

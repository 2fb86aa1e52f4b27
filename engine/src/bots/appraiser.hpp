#pragma once

#include <array>
#include <cstdint>

#include "bots/worths.hpp"
#include "machine/evaluator.hpp"

namespace attrition::engine {

/// Reads effects as a player reads a card, and says what they would be worth to one side just now.
/// Nothing is run: dice count as their average, and branches by their likelihood.
class Appraiser {
 public:
  Appraiser(const Game& game, const Worths& worths, SideId side)
      : game_(game), code_(game.rules.code), worths_(worths), side_(side) {}

  Worth of_effect(Effect effect, const Context& context);
  /// Over the next few rounds, where `self` has or hears the rule.
  Worth of_rule(const Rule& rule, Slot self, Card copy = Card::none);

  /// Changes of this value count for nothing, so that it can be judged by what it does.
  Value ignored = Value::turns;

 private:
  Worth appraise(Effect effect, const Context& context, std::int64_t weight, int amount_sign);
  Worth of_run(std::uint32_t first, std::uint32_t end, std::int64_t weight, const Evaluator& read);
  Worth of_statement(std::uint32_t& next, std::int64_t weight, const Evaluator& read);
  Worth of_branches(std::uint32_t at, std::uint32_t& next, std::int64_t weight,
                    const Evaluator& read);
  Worth of_options(std::uint32_t at, std::int64_t weight, const Evaluator& read);

  // To the appraiser's side.
  [[nodiscard]] Worth of_summon(const Statement& statement, const Evaluator& read) const;
  [[nodiscard]] Worth of_ending(const Statement& statement, const Evaluator& read) const;
  [[nodiscard]] Worth of_assignment(const Statement& statement, const Evaluator& read) const;
  [[nodiscard]] Worth of_change(const Statement& statement, std::int32_t amount, Slot slot) const;

  // To the actor in `slot`.
  [[nodiscard]] Worth of_hit(const Statement& statement, std::int32_t amount, Slot slot) const;
  [[nodiscard]] Worth of_healing(const Statement& statement, std::int32_t amount, Slot slot) const;
  [[nodiscard]] Worth of_draw(const Statement& statement, std::int32_t amount, Slot slot) const;
  [[nodiscard]] Worth of_move(const Statement& statement, std::int32_t amount, Slot slot) const;
  [[nodiscard]] Worth of_creation(const Statement& statement, std::int32_t amount, Slot slot) const;
  [[nodiscard]] Worth of_place(Pile pile, Slot slot) const;

  [[nodiscard]] int sympathy(Slot slot) const {
    return worths_.sympathy(side_, game_.actor(slot).side);
  }

  const Game& game_;
  const Code& code_;
  const Worths& worths_;
  SideId side_;
  int amount_sign_ = 0;  ///< In a modifier: whether a greater `amount` is good or bad for `self`.
  int steps_left_ = 0;
  std::array<std::int32_t, limits::locals> locals_;
};

/// The context of a play by `self`, aimed at the first actor that it could be aimed at.
Context likely_context(const Game& game, Slot self, Aim aim, Card card);

}  // namespace attrition::engine

#pragma once

#include "state/game.hpp"

namespace attrition::engine {

/// Runs the program's expressions and groups in one context. Given a constant game it changes
/// nothing, and luck reads as its average; `rolling` makes one that throws the dice.
class Evaluator {
 public:
  Evaluator(const Game& game, const Context& context, const std::int32_t* locals = nullptr)
      : at(context), game_(game), locals_(locals) {}

  static Evaluator rolling(Game& game, const Context& context,
                           const std::int32_t* locals = nullptr) {
    Evaluator evaluator(game, context, locals);
    evaluator.roller_ = &game;
    return evaluator;
  }

  std::int32_t operator()(Number number) const {
    return number.is_constant() ? number.constant : run(number.code);
  }
  std::int32_t operator()(Expr expr) const { return (*this)(game_.rules.plan.program[expr]); }

  Slots operator()(Group who) const {
    return who.kind == Group::Kind::one ? only(at[who.one]) : members(who);
  }
  Slots operator()(Who who) const { return (*this)(game_.rules.plan.program[who]); }

  /// The same, with another `self` or another `card`.
  [[nodiscard]] Evaluator as(Slot self) const {
    Evaluator evaluator = *this;
    evaluator.at.self = self;
    return evaluator;
  }
  [[nodiscard]] Evaluator about(Card card) const {
    Evaluator evaluator = *this;
    evaluator.at.card = card;
    return evaluator;
  }

  Context at;
  Slots also_present = 0;  ///< Fallen actors that groups are to hold all the same.
  /// A side, an actor or a tag with nobody left is read as it fell. Units are not.
  bool reads_the_fallen = false;

 private:
  friend class CardFilter;

  [[nodiscard]] std::int32_t run(Address code) const;
  [[nodiscard]] std::int32_t run(const Instruction* next) const;
  [[nodiscard]] std::int32_t roll(Opcode luck, std::int32_t times, std::int32_t figure) const;
  [[nodiscard]] std::int32_t trait_of(const Instruction& read, Card card) const;
  [[nodiscard]] std::int32_t work_out(std::uint32_t value, Card card) const;
  [[nodiscard]] std::int32_t look_up(const Instruction& read) const;
  [[nodiscard]] std::int32_t sum_of_cells(const Instruction& read) const;
  [[nodiscard]] std::int32_t sum_of_values(const Instruction& read) const;
  [[nodiscard]] std::int32_t sum_of_piles(const Instruction& read) const;
  [[nodiscard]] std::int32_t sum_of_owned(const Instruction& read) const;
  [[nodiscard]] std::int32_t of_pile(const Instruction& read, std::span<const Card> cards) const;
  [[nodiscard]] bool may_scan(std::size_t count) const;
  [[nodiscard]] Slots to_read(Group who) const;
  [[nodiscard]] Slots members(Group who) const;
  [[nodiscard]] Slots select(Group who) const;
  [[nodiscard]] Slots owners(Group who) const;
  [[nodiscard]] Slots one_at_random(Slots among) const;

  const Game& game_;
  const std::int32_t* locals_;
  Game* roller_ = nullptr;
};

/// Evaluates one expression for many cards, each as `card`.
class CardFilter {
 public:
  CardFilter(const Evaluator& read, Number number);

  std::int32_t operator()(Card card);

 private:
  Evaluator read_;
  Number number_;
  const Instruction* whole_ = nullptr;  ///< Set if the expression is one `card` instruction.
  std::int32_t bound_ = 0;              ///< What that subtracts, worked out once.
};

inline bool passes(const Game& game, const CellTest& test, Slot self) {
  return test.interval.has(game.numbers(test.is_games ? nobody : self)[test.place]);
}

/// Whether the comparison that a condition starts with holds. The caller sees to `check.rest`.
inline bool first_test_holds(const Game& game, const Check& check, Slot self) {
  return passes(game, check.first, self);
}

std::int32_t read_code(const Game& game, Address code, Slot actor);
std::int32_t roll_code(Game& game, Address code, Slot actor);

/// For a report on a game, which may ask what the losers had.
std::int32_t read_with_the_fallen(const Game& game, Expr expr);

/// A key's value for an actor, changing nothing.
inline std::int32_t read(const Game& game, Number key, Slot actor) {
  return key.is_constant() ? key.constant : read_code(game, key.code, actor);
}
inline std::int32_t read(const Game& game, Expr key, Slot actor) {
  return read(game, game.rules.plan.program[key], actor);
}

/// A key's value for an actor, throwing any dice in it.
inline std::int32_t roll(Game& game, Number key, Slot actor) {
  return key.is_constant() ? key.constant : roll_code(game, key.code, actor);
}
inline std::int32_t roll(Game& game, Expr key, Slot actor) {
  return roll(game, game.rules.plan.program[key], actor);
}

}  // namespace attrition::engine

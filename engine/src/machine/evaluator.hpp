#pragma once

#include <cstdint>

#include "state/game.hpp"

namespace attrition::engine {

/// Evaluates expressions and groups in one context. Given a constant game it changes nothing, and a
/// random term reads as its average; `rolling` makes one that throws the dice.
class Evaluator {
 public:
  Evaluator(const Game& game, const Context& context, const std::int32_t* locals = nullptr)
      : at(context), game_(game), locals_(locals) {}

  static Evaluator rolling(Game& game, const Context& context,
                           const std::int32_t* locals = nullptr) {
    Evaluator reader(game, context, locals);
    reader.roller_ = &game;
    return reader;
  }

  [[gnu::always_inline]] std::int32_t operator()(Expr expr) const {
    if (expr.is_constant()) return expr.constant;
    const Formula formula = game_.rules.plan.formulas.of_term[expr.term];
    return formula != Formula::none ? (*this)(formula)
                                    : evaluate(game_.rules.code.terms[expr.term]);
  }
  std::int32_t operator()(Formula formula) const;
  Slots operator()(Who who) const {
    return who.kind == Who::Kind::self ? only(at.self) : group(who);
  }

  /// The same, with another `self` or another `card`.
  [[nodiscard]] Evaluator as(Slot self) const {
    Evaluator reader = *this;
    reader.at.self = self;
    return reader;
  }
  [[nodiscard]] Evaluator about(Card card) const {
    Evaluator reader = *this;
    reader.at.card = card;
    return reader;
  }

  Context at;
  Slots also_present = 0;  ///< Fallen actors that groups are to hold all the same.

 private:
  [[nodiscard]] std::int32_t evaluate(const Term& term) const;
  [[nodiscard]] std::int32_t roll(const Term& term) const;
  [[nodiscard]] std::int32_t look_up(const Term& term) const;
  [[nodiscard]] std::int32_t sum_over_actors(const Term& term) const;
  [[nodiscard]] std::int32_t of_actor(const Term& term, Slot slot) const;
  [[nodiscard]] std::int32_t of_card(const Term& term) const;
  [[nodiscard]] bool may_sift(std::size_t count) const;
  [[nodiscard]] Slots group(Who who) const;
  [[nodiscard]] Slots select(const Selection& selection) const;

  const Game& game_;
  const std::int32_t* locals_;
  Game* roller_ = nullptr;
};

std::int32_t read_terms(const Game& game, Expr expr, Slot actor);
std::int32_t roll_terms(Game& game, Expr expr, Slot actor);

/// A key's value for an actor, changing nothing.
inline std::int32_t read(const Game& game, Expr expr, Slot actor) {
  return expr.is_constant() ? expr.constant : read_terms(game, expr, actor);
}

/// A key's value for an actor, throwing any dice in it.
inline std::int32_t roll(Game& game, Expr expr, Slot actor) {
  return expr.is_constant() ? expr.constant : roll_terms(game, expr, actor);
}

}  // namespace attrition::engine

#pragma once

#include <optional>
#include <vector>

#include "compile/fragment.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// What is certain wherever one use of an expression is evaluated.
struct Known {
  ActorId actor = no_id;  ///< The kind of `self`, whose side is then known too.
  SideId side = no_side;
  CardId card = no_id;          ///< The kind of `card` and of `this`.
  std::optional<Word> as_kind;  ///< The one word for which `kind_is` holds.
};

/// Turns expressions into the instructions of `rules.plan.program`.
class Assembler {
 public:
  /// Fills in Program::terms and the selections. Values and piles must have their places.
  explicit Assembler(Ruleset& rules);

  /// A short expression is compiled afresh with what is known; a long one shares its term's code.
  Fragment fragment(Expr expr, const Known& known = {});

  /// A stored value of `self`.
  [[nodiscard]] Fragment value(Value value) const;

  /// Whether the turn is in one of Play::phases.
  [[nodiscard]] Fragment in_phases(std::uint32_t phases) const;
  Fragment has_place_for_unit();

  Number number(Fragment fragment);

  /// Appends the operands of the `and`s at the top of a condition.
  void add_conditions(Expr condition, std::vector<Fragment>& all, const Known& known = {});

  /// That all of them hold, tested in order.
  Check check(std::vector<Fragment> all);

 private:
  Fragment lower(const Term& term, const Known& known);
  Fragment arithmetic(Op op, Fragment left, Fragment right);
  Fragment of_list(const Term& term, const Known& known);
  Fragment of_actors(const Term& term, const Known& known);
  Fragment of_cards_in_pile(const Term& term);
  [[nodiscard]] Fragment of_value(Value value, Group who) const;
  Group group(Who who);
  Address emit(Fragment fragment);

  const Ruleset& rules_;
  Program& program_;
  std::vector<int> sizes_;        ///< By term: how many terms it has, up to 1,000.
  std::vector<bool> has_filter_;  ///< By selection: it is compiled.
  std::vector<bool> varies_;      ///< By card value: see CardTrait::varying_value.
};

}  // namespace attrition::engine

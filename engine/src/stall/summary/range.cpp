#include "stall/summary/range.hpp"

#include "ruleset/arithmetic.hpp"

namespace attrition::engine::proof {

Range satisfying(Range number, Op comparison, Range bound) {
  switch (comparison) {
    case Op::equal: return number & bound;
    case Op::less: return number & Range::up_to(bound.most - 1);
    case Op::at_most: return number & Range::up_to(bound.most);
    case Op::greater: return number & Range::from(bound.least + 1);
    case Op::at_least: return number & Range::from(bound.least);
    default:
      if (!bound.is_exact()) return number;
      return {number.least + (number.least == bound.least ? 1 : 0),
              number.most - (number.most == bound.least ? 1 : 0)};
  }
}

Range range_of(Op op, Range left, Range right) {
  if (is_arithmetic(op) && left.is_exact() && right.is_exact())
    return Range::just(calculate(op, left.least, right.least));
  if (is_comparison(op)) {
    return Range::truth(satisfying(left, negation_of(op), right).empty(),
                        !satisfying(left, op, right).empty());
  }
  switch (op) {
    case Op::both:
      return Range::truth(left.holds() && right.holds(), left.may_hold() && right.may_hold());
    case Op::either:
      return Range::truth(left.holds() || right.holds(), left.may_hold() || right.may_hold());
    case Op::chance: return Range::truth(left.least >= 100, left.most > 0);
    case Op::hits: return {0, std::max(0, left.most)};
    case Op::dice:
      return {right.least > 0 ? std::max(0, left.least) : 0,
              calculate(Op::multiply, std::max(0, left.most), std::max(0, right.most))};
    case Op::modulo: return right.least > 0 ? Range{0, right.most - 1} : Range{};
    default: break;
  }
  if (op == Op::divide && right.least <= 0) return {};
  // Each of the rest is monotonic in either operand while the other is held: the corners decide.
  const auto [least, most] =
      std::minmax({calculate(op, left.least, right.least), calculate(op, left.least, right.most),
                   calculate(op, left.most, right.least), calculate(op, left.most, right.most)});
  return {least, most};
}

Range range_of(const Code& code, Expr expr) {
  if (expr.is_constant()) return Range::just(expr.constant);
  const Term& term = code.terms[expr.term];
  const WordRow& row = row_of(term.op);
  if (row.is(Trait::arithmetic) || row.is(Trait::random))
    return range_of(term.op, range_of(code, term.left), range_of(code, term.right));
  if (row.is(Trait::boolean)) return {0, 1};
  switch (term.op) {
    case Op::item: {
      const List& list = code.lists[term.id];
      Range range = Range::just(list.items.empty() ? 0 : list.items.front());
      for (const std::int32_t item : list.items) range = range | Range::just(item);
      for (const std::vector<std::int32_t>& items : list.items_by_actor) {
        if (items.empty()) range = range | Range::just(0);
        for (const std::int32_t item : items) range = range | Range::just(item);
      }
      return range;
    }
    case Op::is:
    case Op::count: return {0, limits::actors_in_play};
    case Op::pile_size: return {0, limits::actors_in_play * limits::cards_per_actor};
    case Op::round:
    case Op::stat: return not_negative;
    default: return {};  // Any number, which is true of any word.
  }
}

}  // namespace attrition::engine::proof

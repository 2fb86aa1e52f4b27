#include "stall/range.hpp"

#include <algorithm>

#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

Range range_of_list(const List& list) {
  Range range{limits::result, -limits::result};
  const auto widen = [&](const std::vector<std::int32_t>& items) {
    for (const std::int32_t item : items.empty() ? std::vector{0} : items) {
      range = {std::min(range.least, item), std::max(range.most, item)};
    }
  };
  widen(list.items);
  for (const std::vector<std::int32_t>& items : list.items_by_actor) widen(items);
  return range;
}

}  // namespace

Range range_of(const Code& code, Expr expr, const Identity* self) {
  if (expr.is_constant()) return {expr.constant, expr.constant};
  const Term& term = code.terms[expr.term];
  if (row_of(term.op).is(Trait::boolean)) return {0, 1};
  const Range left = range_of(code, term.left, self);
  const Range right = range_of(code, term.right, self);
  switch (term.op) {
    case Op::divide:
      if (right.least <= 0) return {};
      [[fallthrough]];
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::min:
    case Op::max: {
      // Each is monotonic in either operand while the other is held, so the corners decide.
      const auto [least, most] = std::minmax(
          {calculate(term.op, left.least, right.least), calculate(term.op, left.least, right.most),
           calculate(term.op, left.most, right.least), calculate(term.op, left.most, right.most)});
      return {least, most};
    }
    case Op::dice:
      return {right.least > 0 ? std::max(0, left.least) : 0,
              calculate(Op::multiply, std::max(0, left.most), std::max(0, right.most))};
    case Op::hits: return {0, std::max(0, left.most)};
    case Op::item: return range_of_list(code.lists[term.id]);
    case Op::is:
      if (self != nullptr && term.who.kind == Who::Kind::self) {
        const Sides named = self->rules.casts[term.id].sides[self->kind] & self->sides;
        return {named == self->sides ? 1 : 0, named != 0 ? 1 : 0};
      }
      [[fallthrough]];
    case Op::count: return {0, limits::actors_in_play};
    case Op::pile_size: return {0, limits::actors_in_play * limits::cards_per_actor};
    case Op::round:
    case Op::stat: return {0, limits::result};
    default: return {};  // Any number, which is true of any word.
  }
}

}  // namespace attrition::engine

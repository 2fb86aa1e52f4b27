#include "ruleset/guard.hpp"

#include "ruleset/arithmetic.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

Interval Interval::of(Op comparison, std::int32_t bound) {
  const auto between = [](std::uint32_t first, std::uint32_t last) {
    return Interval{first, last - first};
  };
  switch (comparison) {
    case Op::equal: return between(bound, bound);
    case Op::unequal: return between(bound + 1, bound - 1);
    case Op::less: return between(INT32_MIN, bound - 1);
    case Op::at_most: return between(INT32_MIN, bound);
    case Op::greater: return between(bound + 1, INT32_MAX);
    default: return between(bound, INT32_MAX);
  }
}

std::optional<Cell> cell_of(const Ruleset& rules, const Plan& plan, Value value) {
  if (!is_track(value)) return Cell{static_cast<std::int16_t>(value), false};
  // An actor outside a track's `who` has a cell all the same, which stays at 0.
  const Track& track = rules.track(value);
  const bool shared = track.scope != Scope::actor;
  if (shared && (track.scope == Scope::side || track.who != everybody)) return std::nullopt;
  return Cell{plan.track(value).place, shared};
}

std::optional<Cell> cell_of(const Ruleset& rules, const Plan& plan, const Term& term) {
  if (term.op != Op::value || term.who.kind != Who::Kind::self) return std::nullopt;
  return cell_of(rules, plan, static_cast<Value>(term.id));
}

Guard guard_of(const Ruleset& rules, const Plan& plan, Expr condition) {
  if (condition.is_constant()) return {.is_whole = condition.constant != 0};
  const Term& term = rules.code.terms[condition.term];
  if (term.op == Op::both) {
    Guard first = guard_of(rules, plan, term.left);
    first.is_whole = false;
    return first;
  }
  const bool compares = is_comparison(term.op) && term.right.is_constant();
  const std::optional<Cell> cell =
      cell_of(rules, plan, compares ? rules.code.terms[term.left.term] : term);
  if (!cell) return {};
  return {compares ? Interval::of(term.op, term.right.constant) : Interval::of(Op::unequal, 0),
          *cell, true};
}

std::optional<FixedTerms> fixed_terms_of(const Ruleset& rules, const Plan& plan, const Play& play) {
  FixedTerms terms{.price = play.cost.constant, .aim = play.aim};
  if (!play.cost.is_constant() || play.pay.size() >= terms.guards.size()) return std::nullopt;
  for (const auto& [value, amount] : play.pay) {
    const std::optional<Cell> cell = cell_of(rules, plan, value);
    if (!cell || value == Value::mana || !amount.is_constant()) return std::nullopt;
    if (amount.constant > 0)
      terms.guards[terms.count++] = {Interval::of(Op::at_least, amount.constant), *cell};
  }
  const Guard condition = guard_of(rules, plan, play.condition);
  if (!condition.is_whole) return std::nullopt;
  if (!play.condition.is_constant()) terms.guards[terms.count++] = condition;
  return terms;
}

}  // namespace attrition::engine

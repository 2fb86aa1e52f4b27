// What a condition tells of the counters, and when that stops being known.

#include "ruleset/arithmetic.hpp"
#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

bool Summarizer::assume(AbstractContext& context, Counter counter, Op comparison, Range bound) {
  const Range usual = possible_.range(counter);
  const Range fitting = satisfying(comparison == Op::unequal ? usual : Range{}, comparison, bound);
  if (comparison != Op::unequal || fitting.least > usual.least)
    note_mark(counter, fitting.least - 1, true);
  if (comparison != Op::unequal || fitting.most < usual.most)
    note_mark(counter, fitting.most + 1, false);
  const Range now = satisfying(in(context)(counter), comparison, bound);
  if (!trial_ || trial_->counter != counter) context.known[counter] = now;
  return !now.empty();
}

bool Summarizer::assume(AbstractContext& context, Expr condition, bool truth) {
  const auto may_be_so = [&] {
    const Range range = in(context)(condition);
    return truth ? range.may_hold() : !range.holds();
  };
  if (condition.is_constant() || effort_.left <= 0) return may_be_so();
  const Term& term = code_.terms[condition.term];
  if (term.op == (truth ? Op::both : Op::either))
    return assume(context, term.left, truth) && assume(context, term.right, truth);
  if (term.op == Op::both || term.op == Op::either) {
    AbstractContext other = context;
    const bool by_right = assume(other, term.right, truth);
    if (!assume(context, term.left, truth)) {
      context = std::move(other);
      return by_right;
    }
    if (by_right) join(context, other);
    return true;
  }
  if (term.op == Op::equal && term.right.is(0)) return assume(context, term.left, !truth);

  if (const std::optional<Counter> counter = in(context).counter_in(condition))
    return assume(context, *counter, truth ? Op::unequal : Op::equal, Range::just(0));
  if (is_comparison(term.op)) {
    const Op comparison = truth ? term.op : negation_of(term.op);
    const auto narrow = [&](Expr side, Op op, Expr other) {
      const std::optional<Counter> counter = in(context).counter_in(side);
      return !counter || assume(context, *counter, op, in(context)(other));
    };
    if (!narrow(term.left, comparison, term.right) ||
        !narrow(term.right, mirror_of(comparison), term.left)) {
      return false;
    }
  }
  if (!may_be_so()) return false;

  // Each target, and each card, is tried by itself.
  const auto keep_those_that_fit = [&](auto& candidates) {
    std::remove_reference_t<decltype(candidates)> kept;
    for (const auto candidate : std::exchange(candidates, {})) {
      candidates = {candidate};
      if (may_be_so()) kept.push_back(candidate);
    }
    candidates = std::move(kept);
    return !candidates.empty();
  };
  const Facts reads = footprint_of(code_, condition).reads;
  if (reads.has(Fact::target) && !keep_those_that_fit(context.target)) return false;
  return !reads.has(Fact::card) || !context.card || keep_those_that_fit(*context.card);
}

void Summarizer::forget(AbstractContext& context, Counter counter) const {
  if (!trial_ || trial_->counter != counter) context.known.erase(counter);
}

void Summarizer::forget(AbstractContext& context, Forget what) const {
  std::erase_if(context.known, [&](const auto& entry) {
    const Counter counter = entry.first;
    if (counter.kind == Counter::Kind::round || (trial_ && trial_->counter == counter))
      return false;
    return what == Forget::everything || counter.kind == Counter::Kind::pile ||
           changed_by_hits_[counter.id];
  });
}

}  // namespace attrition::engine::proof

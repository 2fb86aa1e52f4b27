#include "compile/assembler.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include "document/algorithms.hpp"
#include "ruleset/arithmetic.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {
namespace {

// The most terms that are compiled in line. A longer expression is compiled once and called, so the
// program stays in proportion to the ruleset, even one with thousands of roles.
constexpr int most_copied = 12;
constexpr int most_afresh = 48;  ///< Where something is known that may simplify it.

constexpr Adjustment never_negative{.low = 0};

/// The stored numbers for which the code gives anything but 0, if it reads just one and they are
/// an interval.
std::optional<Interval> where_true(const std::vector<Instruction>& code) {
  if (code.empty() || (code[0].opcode != Opcode::own_cell && code[0].opcode != Opcode::game_cell))
    return std::nullopt;
  const auto [scale, offset, low, high] = code.back().adjust;
  const bool is_truth = low == 0 && high == 1;
  const auto is_bare = [](Adjustment adjust) { return adjust == Adjustment{}; };

  if (code.size() == 1) {
    if (is_bare(code[0].adjust)) return Interval::between(1, -1);
    if (is_truth && scale == 1)
      return Interval::between(1 - std::max(offset, -limits::result), INT32_MAX);
    if (is_truth && scale == -1)
      return Interval::between(INT32_MIN, std::max(offset, -limits::result) - 1);
  } else if (code.size() == 2 && is_bare(code[0].adjust) && code[1].opcode == Opcode::equals) {
    const std::int32_t number = code[1].operand;
    if (is_truth && scale == 1 && offset == 0) return Interval::between(number, number);
    if (is_truth && scale == -1 && offset == 1) return Interval::between(number + 1, number - 1);
  }
  return std::nullopt;
}

}  // namespace

Assembler::Assembler(Ruleset& rules)
    : rules_(rules), program_(rules.plan.program), has_filter_(rules.code.selections.size()) {
  const std::vector<Term>& terms = rules.code.terms;
  program_.terms.resize(terms.size(), {.code = Program::no_code});
  program_.filters.resize(has_filter_.size());
  program_.selections.resize(has_filter_.size());
  for (const int place : rules.plan.copies.values) varies_.push_back(place >= 0);
  for (const CardKind& card : rules.cards) {
    for (const Formula& formula : card.formulas) varies_[formula.value] = true;
  }

  // A term comes after its operands.
  sizes_.resize(terms.size());
  std::vector<bool> is_inner(terms.size());
  for (std::size_t at = 1; at < terms.size(); ++at) {
    const Term& term = terms[at];
    sizes_[at] = std::min(1 + sizes_[term.left.term] + sizes_[term.right.term], 1000);
    if (is_arithmetic(term.op) && !row_of(term.op).is(Trait::boolean))
      is_inner[term.left.term] = is_inner[term.right.term] = true;
  }
  for (std::size_t at = 1; at < terms.size(); ++at) {
    if (!is_inner[at]) program_.terms[at] = number(lower(terms[at], {}));
  }
  for (std::uint32_t id = 0; id < has_filter_.size(); ++id) group({Who::Kind::selection, id});
}

Fragment Assembler::fragment(Expr expr, const Known& known) {
  if (expr.is_constant()) return Fragment::of(expr.constant);
  const Number own = program_.terms[expr.term];
  const bool knows = known.actor != no_id || known.card != no_id || known.as_kind;
  if (own.code == Program::no_code || sizes_[expr.term] <= (knows ? most_afresh : most_copied))
    return lower(rules_.code.terms[expr.term], known);
  if (own.is_constant()) return Fragment::of(own.constant);
  return {.code = {{.opcode = Opcode::call, .address = own.code}}, .must_run = true};
}

Address Assembler::emit(Fragment fragment) {
  const auto address = static_cast<Address>(program_.instructions.size());
  for (const Instruction& instruction : instructions_of(std::move(fragment)))
    program_.instructions.push_back(instruction);
  program_.instructions.back().is_last = true;
  return address;
}

Number Assembler::number(Fragment fragment) {
  return fragment.is_constant() ? Number{fragment.constant}
                                : Number{.code = emit(std::move(fragment))};
}

Fragment Assembler::lower(const Term& term, const Known& known) {
  const auto id = static_cast<std::int32_t>(term.id);
  const auto with_luck = [&](Opcode opcode, Adjustment range) {
    Fragment left = fragment(term.left, known);
    Fragment right = fragment(term.right, known);
    Fragment roll =
        left.is_constant() && right.is_constant()
            ? Fragment::of({.opcode = opcode,
                            .is_fixed = true,
                            .operand = left.constant,
                            .adjust = range,
                            .figure = right.constant})
            : followed_by(std::move(left), std::move(right), {.opcode = opcode, .adjust = range});
    roll.must_run = true;
    return roll;
  };
  const auto of_card = [&](CardTrait trait, Adjustment range = {}) {
    return Fragment::of({.opcode = Opcode::card,
                         .of_this = term.of_this,
                         .trait = trait,
                         .operand = id,
                         .adjust = range});
  };

  switch (term.op) {
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::divide:
    case Op::modulo:
    case Op::min:
    case Op::max:
    case Op::equal:
    case Op::unequal:
    case Op::less:
    case Op::at_most:
    case Op::greater:
    case Op::at_least:
    case Op::both:
    case Op::either:
      return arithmetic(term.op, fragment(term.left, known), fragment(term.right, known));

    case Op::dice: return with_luck(Opcode::dice, never_negative);
    case Op::chance: return with_luck(Opcode::chance, zero_or_one);
    case Op::hits: return with_luck(Opcode::hits, never_negative);

    case Op::round: return Fragment::of({Opcode::round});
    case Op::amount: return Fragment::of({Opcode::amount});
    case Op::local: return Fragment::of({.opcode = Opcode::local, .operand = id});
    case Op::kind_is:
      if (known.as_kind) return Fragment::of(*known.as_kind == static_cast<Word>(id));
      return Fragment::of({.opcode = Opcode::kind_is, .operand = id, .adjust = zero_or_one});
    case Op::room_is:
      return Fragment::of({.opcode = Opcode::room_is, .operand = id, .adjust = zero_or_one});

    case Op::phase_is: return in_phases(1U << id);
    case Op::item:
    case Op::length: return of_list(term, known);

    case Op::value:
    case Op::stat:
    case Op::count:
    case Op::is:
    case Op::has:
    case Op::pile_size: {
      Fragment sum = of_actors(term, known);
      if (term.who.kind == Who::Kind::selection) sum.must_run = true;
      return sum;
    }
    case Op::pile_sum:
    case Op::pile_top: return of_cards_in_pile(term);
    case Op::owned:
      return {.code = {{.opcode = Opcode::owned,
                        .who = group(term.who),
                        .address = term.left.is(1) ? 0 : emit(fragment(term.left))}},
              .must_run = true};

    case Op::card_is:
      if (known.card != no_id) return Fragment::of(rules_.card_sets[id].has[known.card]);
      return of_card(CardTrait::in_set, zero_or_one);
    case Op::card_value:
      if (known.card != no_id && rules_.plan.copies.values[id] < 0 &&
          rules_.cards[known.card].formula(term.id) == nullptr)
        return Fragment::of(rules_.cards[known.card].values[id]);
      return of_card(varies_[id] ? CardTrait::varying_value : CardTrait::value);
    case Op::card_cost: return of_card(CardTrait::cost);
    case Op::card_charges: return of_card(CardTrait::charges);
    case Op::card_has: return of_card(CardTrait::keyword);
  }
  return {};
}

Fragment Assembler::arithmetic(Op op, Fragment left, Fragment right) {
  const auto is_trait = [](const Fragment& it) {
    return it.code.size() == 1 && it.code[0].opcode == Opcode::card && it.code[0].address == 0 &&
           it.code[0].adjust == Adjustment{};
  };
  const auto is_same_for_any_card = [](const Fragment& it) {
    const auto may_read_card = [](const Instruction& step) {
      return step.opcode == Opcode::card || step.address != 0;
    };
    return !it.is_constant() && !it.must_run && none_of(it.code, may_read_card);
  };

  if (is_comparison(op) && is_trait(right) && is_same_for_any_card(left))
    return arithmetic(mirror_of(op), std::move(right), std::move(left));
  if (is_comparison(op) && is_trait(left) && is_same_for_any_card(right)) {
    left.code[0].address = emit(std::move(right));
    return combine(op, std::move(left), Fragment::of(0));
  }
  return combine(op, std::move(left), std::move(right));
}

Fragment Assembler::of_list(const Term& term, const Known& known) {
  const List& list = rules_.code.lists[term.id];
  Fragment index = fragment(term.left, known);
  if (index.is_constant() && (list.items_by_actor.empty() || known.actor != no_id)) {
    const auto& items = list.items_for(known.actor);
    const auto size = static_cast<std::int32_t>(items.size());
    if (term.op == Op::length || size == 0) return Fragment::of(size);
    return Fragment::of(items[std::clamp(index.constant, 0, size - 1)]);
  }

  const auto id = static_cast<std::int32_t>(term.id);
  if (term.op == Op::length) return Fragment::of({.opcode = Opcode::length, .operand = id});
  index.code = {{.opcode = Opcode::item, .operand = id, .address = emit(index)}};
  return index;
}

Fragment Assembler::value(Value value) const { return of_value(value, {}); }

Fragment Assembler::in_phases(std::uint32_t phases) const {
  Fragment any = Fragment::of(phases == 0);
  for (; phases != 0; phases &= phases - 1) {
    Fragment is_in = combine(
        Op::equal, Fragment::of({.opcode = Opcode::game_cell, .operand = rules_.plan.cells.phase}),
        Fragment::of(std::countr_zero(phases) + 1));
    any = any.is(0) ? std::move(is_in) : combine(Op::either, std::move(any), std::move(is_in));
  }
  return any;
}

Fragment Assembler::has_place_for_unit() {
  if (rules_.max_units.is(limits::result)) return Fragment::of(1);
  const Instruction count{
      .opcode = Opcode::count_in_set, .operand = rules_.units, .who = {Group::Kind::party}};
  return combine(Op::less, Fragment::of(count), fragment(rules_.max_units));
}

Fragment Assembler::of_value(Value value, Group who) const {
  const ValuePlan& plan = rules_.plan[value];
  // An actor outside a track's `who` has a cell all the same, which stays at 0.
  if (plan.scope == Scope::actor && who.kind == Group::Kind::one) {
    const Opcode opcode = who.is_self() ? Opcode::own_cell : Opcode::cell;
    return Fragment::of({.opcode = opcode, .operand = plan.place, .who = who});
  }
  if (plan.scope == Scope::game && plan.who == everybody && who.is_self())
    return Fragment::of({.opcode = Opcode::game_cell, .operand = plan.place});
  return Fragment::of({.opcode = Opcode::value, .operand = static_cast<int>(value), .who = who});
}

Fragment Assembler::of_actors(const Term& term, const Known& known) {
  const Group who = group(term.who);
  const bool is_one = who.kind == Group::Kind::one;
  const auto sum = [&](Opcode opcode, std::uint32_t operand, Adjustment range = never_negative) {
    return Fragment::of({.opcode = opcode,
                         .operand = static_cast<std::int32_t>(operand),
                         .adjust = range,
                         .who = who});
  };

  if (term.op == Op::value) return of_value(static_cast<Value>(term.id), who);
  if (term.op == Op::has) {
    const Opcode opcode = who.is_self() ? Opcode::own_cell : is_one ? Opcode::cell : Opcode::cells;
    return Fragment::of({.opcode = opcode,
                         .operand = rules_.plan.cells.keyword(static_cast<int>(term.id)),
                         .who = who});
  }
  if (term.op == Op::count) return who.is_self() ? Fragment::of(1) : sum(Opcode::count, 0);
  if (term.op == Op::stat) {
    if (!is_one || rules_.karta_for != nobody_at_all || rules_.plan.has_auras)
      return sum(Opcode::stat, term.id);
    Fragment base = of_value(static_cast<Value>(term.id), who);
    base.code.back().adjust = {.low = 0, .high = rules_.stat_max};
    return base;
  }
  if (term.op == Op::is) {
    if (who.is_self() && known.actor != no_id)
      return Fragment::of(rules_.actor_sets[term.id].has(known.actor, known.side));
    return is_one ? sum(Opcode::is, term.id, zero_or_one) : sum(Opcode::count_in_set, term.id);
  }
  const PilePlan& pile = rules_.plan[term.pile];
  if (who.is_self() && pile.scope == Scope::actor) return sum(Opcode::own_pile, pile.place);
  return sum(Opcode::pile_size, static_cast<std::uint32_t>(term.pile));
}

Fragment Assembler::of_cards_in_pile(const Term& term) {
  return {.code = {{.opcode = term.op == Op::pile_sum ? Opcode::pile_sum : Opcode::pile_top,
                    .operand = static_cast<int>(term.pile),
                    .who = group(term.who),
                    .address = emit(fragment(term.left))}},
          .must_run = true};
}

Group Assembler::group(Who who) {
  if (who.kind != Who::Kind::selection || has_filter_[who.id]) return program_[who];
  has_filter_[who.id] = true;

  const Selection& selection = rules_.code.selections[who.id];
  const Fragment by = fragment(selection.by);
  Filter& filter = program_.filters[who.id] = {group(selection.from), program_[selection.by]};
  Group& made = program_.selections[who.id] = {.id = who.id};
  switch (selection.kind) {
    case Selection::Kind::where: made.kind = Group::Kind::where; break;
    case Selection::Kind::lowest: made.kind = Group::Kind::lowest; break;
    case Selection::Kind::highest: made.kind = Group::Kind::highest; break;
    case Selection::Kind::random: made.kind = Group::Kind::random; break;
    case Selection::Kind::owners: made.kind = Group::Kind::owners; break;
    case Selection::Kind::chosen:
    case Selection::Kind::newcomer:
      made = {.kind = Group::Kind::kept, .id = rules_.code.terms[selection.by.term].id};
  }

  // `where is(…)` needs no look at each member.
  if (made.kind == Group::Kind::where && by.code.size() == 1 && by.code[0].opcode == Opcode::is &&
      by.code[0].who.is_self() && (by.code[0].adjust(0) == 0) != (by.code[0].adjust(1) == 0)) {
    made.kind = by.code[0].adjust(0) == 0 ? Group::Kind::in_set : Group::Kind::not_in_set;
    filter.actor_set = static_cast<ActorSetId>(by.code[0].operand);
  }
  return made;
}

void Assembler::add_conditions(Expr condition, std::vector<Fragment>& all, const Known& known) {
  const Term& term = rules_.code.terms[condition.term];
  if (condition.is_constant() || term.op != Op::both || sizes_[condition.term] > most_afresh)
    return all.push_back(fragment(condition, known));
  add_conditions(term.left, all, known);
  add_conditions(term.right, all, known);
}

Check Assembler::check(std::vector<Fragment> all) {
  std::erase_if(all, [](const Fragment& it) { return it.is_constant() && !it.is(0); });
  Check check;
  Fragment rest = Fragment::of(1);
  for (Fragment& condition : all) {
    const auto interval = &condition == all.data() ? where_true(condition.code) : std::nullopt;
    if (interval) {
      const Instruction& read = condition.code.front();
      check.first = {*interval, static_cast<std::int16_t>(read.operand),
                     read.opcode == Opcode::game_cell};
    } else if (rest.is(1)) {
      rest = std::move(condition);
    } else {
      rest = combine(Op::both, std::move(rest), std::move(condition));
    }
  }
  check.rest = number(std::move(rest));
  return check;
}

}  // namespace attrition::engine

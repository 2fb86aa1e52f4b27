#include "machine/evaluator.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "expedition/expedition.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

// What is seldom needed is kept out of line, so that what is always needed stays small.

[[gnu::noinline]] std::int32_t read_terms(const Game& game, Expr expr, Slot actor) {
  return Evaluator(game, Context::of(actor))(expr);
}

[[gnu::noinline]] std::int32_t roll_terms(Game& game, Expr expr, Slot actor) {
  return Evaluator::rolling(game, Context::of(actor))(expr);
}

[[gnu::noinline]] std::int32_t Evaluator::operator()(Formula formula) const {
  using Step = FormulaStep::Kind;
  std::array<std::int32_t, Formulas::deepest> stack;
  std::int32_t* below = stack.data();
  std::int32_t x = 0;
  const auto push = [&](std::int32_t number) { *below++ = std::exchange(x, number); };
  for (const auto* step = &game_.rules.plan.formulas.steps[static_cast<std::size_t>(formula)];;
       ++step) {
    const std::int32_t number = step->number;
    switch (step->kind) {
      case Step::done: return x;
      case Step::constant: push(number); break;
      case Step::own: push(game_.numbers(at.self)[number]); break;
      case Step::shared: push(game_.shared_tracks()[number]); break;
      case Step::amount: push(at.amount); break;
      case Step::round: push(game_.round); break;
      case Step::local: push(locals_[number]); break;
      case Step::kind_is: push(at.is_kind(static_cast<Word>(number))); break;
      case Step::is: push(game_.in_cast(static_cast<CastId>(number), at.self)); break;
      case Step::pile_size: push(game_.count(at.self, static_cast<Pile>(number))); break;
      case Step::scale:
        x = calculate(Op::add, calculate(Op::multiply, x, number), step->offset);
        break;
      case Step::divide: x = floor_divide(x, number); break;
      case Step::at_most: x = std::min(x, number); break;
      case Step::at_least: x = std::max(x, number); break;
      case Step::with_number: x = calculate(step->op, x, number); break;
      case Step::number_with: x = calculate(step->op, number, x); break;
      case Step::multiply: x = calculate(Op::multiply, *--below, x); break;
      case Step::combine: x = calculate(step->op, *--below, x); break;
      default: __builtin_unreachable();
    }
  }
}

std::int32_t Evaluator::evaluate(const Term& term) const {
  const Evaluator& read = *this;
  if (term.op < Op::both) {
    // Named, so that dice are thrown from left to right on every compiler.
    const std::int32_t left = read(term.left);
    const std::int32_t right = read(term.right);
    return calculate(term.op, left, right);
  }
  switch (term.op) {
    case Op::both: return read(term.left) != 0 && read(term.right) != 0;
    case Op::either: return read(term.left) != 0 || read(term.right) != 0;
    case Op::dice:
    case Op::chance:
    case Op::hits: return roll(term);
    case Op::round: return game_.round;
    case Op::amount: return at.amount;
    case Op::local: return locals_[term.id];
    case Op::kind_is: return at.is_kind(static_cast<Word>(term.id));
    case Op::room_is: return room_is(game_, static_cast<Word>(term.id));
    case Op::item:
    case Op::length: return look_up(term);
    case Op::value:
    case Op::stat:
    case Op::count:
    case Op::is:
    case Op::pile_size:
    case Op::pile_sum:
    case Op::pile_top:
      return term.who.kind == Who::Kind::self ? of_actor(term, at.self) : sum_over_actors(term);
    default: return of_card(term);
  }
}

[[gnu::noinline]] std::int32_t Evaluator::roll(const Term& term) const {
  const std::int32_t left = std::max(0, (*this)(term.left));
  const std::int32_t right = (*this)(term.right);
  if (term.op == Op::chance) {
    return roller_ != nullptr ? Luck(*roller_, at.self, Purpose::roll).chance(left, 100)
                              : left >= 50;
  }
  if (term.op == Op::dice && right <= 0) return 0;

  const std::int32_t winning_faces = std::clamp(7 - right, 0, 6);
  if (roller_ == nullptr) {
    return saturate(term.op == Op::dice ? left * (right + std::int64_t{1}) / 2
                                        : left * std::int64_t{winning_faces} / 6);
  }
  if (!roller_->spend(left)) return 0;
  Luck luck(*roller_, at.self, Purpose::roll);
  std::int64_t total = 0;
  for (std::int32_t die = 0; die < left; ++die) {
    total += term.op == Op::dice ? luck.below(right) + 1 : luck.chance(winning_faces, 6);
  }
  return saturate(total);
}

[[gnu::noinline]] std::int32_t Evaluator::look_up(const Term& term) const {
  const List& list = game_.rules.code.lists[term.id];
  const auto& items = list.items_by_actor.empty() || at.self == nobody
                          ? list.items
                          : list.items_by_actor[game_.actor(at.self).kind];
  const auto size = static_cast<std::int32_t>(items.size());
  if (term.op == Op::length || size == 0) return size;
  return items[std::clamp((*this)(term.left), 0, size - 1)];
}

[[gnu::noinline]] std::int32_t Evaluator::sum_over_actors(const Term& term) const {
  Slots members = (*this)(term.who);
  if (term.op == Op::count) return std::popcount(members);
  if (term.op == Op::value) members = holders_of(game_, members, static_cast<Value>(term.id));
  if (term.op >= Op::pile_size)
    members = one_per_copy(game_, members, game_.rules.scope(term.pile));
  std::int64_t sum = 0;
  for (const Slot slot : game_.each_of(members)) sum += of_actor(term, slot);
  return saturate(sum);
}

/// `slot` is `nobody` only for the game's own tracks and piles; the loader sees to that.
[[gnu::noinline]] std::int32_t Evaluator::of_actor(const Term& term, Slot slot) const {
  switch (term.op) {
    case Op::value: return value_of(game_, slot, static_cast<Value>(term.id));
    case Op::stat: return stat_of(game_, slot, static_cast<Value>(term.id));
    case Op::count: return 1;
    case Op::is: return game_.in_cast(static_cast<CastId>(term.id), slot);
    default: break;
  }
  const std::span<const Card> cards = cards_at(game_, spot_of(game_, slot, term.pile));
  if (term.op == Op::pile_size || cards.empty()) return static_cast<std::int32_t>(cards.size());
  if (term.op == Op::pile_top) return about(cards.front())(term.left);
  if (!may_sift(cards.size())) return 0;
  std::int64_t sum = 0;
  for (const Card card : cards) sum += about(card)(term.left);
  return saturate(sum);
}

[[gnu::noinline]] std::int32_t Evaluator::of_card(const Term& term) const {
  const Card card = term.of_this ? at.this_copy : at.card;
  if (card == Card::none) return 0;
  switch (term.op) {
    case Op::card_is: return game_.rules.card_sets[term.id].has[game_.kind_of(card)];
    case Op::card_value: return game_.kind(card).values[term.id];
    case Op::card_cost: {
      const Expr cost = game_.kind(card).plays.front().cost;
      return cost.is_constant() ? cost.constant : 0;
    }
    default: {
      const Copy* copy = game_.copy_of(card);
      return copy != nullptr ? copy->charges : 0;
    }
  }
}

bool Evaluator::may_sift(std::size_t count) const {
  game_.sift(count);
  return roller_ == nullptr || roller_->spend(0);
}

Slots Evaluator::group(Who who) const {
  const Slots present = game_.living | also_present;
  const auto party = [&] { return game_.side(game_.actor(at.self).side).members; };
  switch (who.kind) {
    case Who::Kind::self: return only(at.self);
    case Who::Kind::target: return only(at.target);
    case Who::Kind::source: return only(at.source);
    case Who::Kind::subject: return only(at.subject);
    case Who::Kind::enemies: return present & ~party();
    case Who::Kind::allies: return present & party() & ~only(at.self);
    case Who::Kind::party: return present & party();
    case Who::Kind::everyone: return present;
    case Who::Kind::cast: return game_.among(present, static_cast<CastId>(who.id));
    default: return select(game_.rules.code.selections[who.id]);
  }
}

Slots Evaluator::select(const Selection& selection) const {
  const Slots members = (*this)(selection.from);
  if (members == 0 || !may_sift(std::popcount(members))) return 0;

  Slots selected = 0;
  if (selection.kind == Selection::Kind::random) {
    selected = members;
    std::uint32_t passed = 0;
    if (roller_ != nullptr)
      passed = Luck(*roller_, at.self, Purpose::roll).below(std::popcount(members));
    while (passed-- > 0) selected &= ~only(game_.first_of(selected));
    return only(game_.first_of(selected));
  }

  const std::int32_t sign = selection.kind == Selection::Kind::lowest ? -1 : 1;
  std::int32_t best = INT32_MIN;
  for (const Slot slot : game_.each_of(members)) {
    const std::int32_t score = as(slot)(selection.by) * sign;
    if (selection.kind == Selection::Kind::where) {
      selected |= score != 0 ? only(slot) : 0;
    } else if (score > best) {
      best = score;
      selected = only(slot);
    }
  }
  return selected;
}

}  // namespace attrition::engine

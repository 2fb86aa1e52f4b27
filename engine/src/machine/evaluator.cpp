#include "machine/evaluator.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "rules/mechanics/copies.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

// What is seldom needed is kept out of line, so that what is always needed stays small.

namespace attrition::engine {

[[gnu::noinline]] std::int32_t read_code(const Game& game, Address code, Slot actor) {
  return Evaluator(game, Context::of(actor))(Number{.code = code});
}

[[gnu::noinline]] std::int32_t roll_code(Game& game, Address code, Slot actor) {
  return Evaluator::rolling(game, Context::of(actor))(Number{.code = code});
}

std::int32_t read_with_the_fallen(const Game& game, Expr expr) {
  Evaluator read(game, Context::of(nobody));
  read.reads_the_fallen = true;
  return read(expr);
}

/// Most expressions are one instruction, which this runs without setting up the registers.
[[gnu::noinline]] std::int32_t Evaluator::run(Address code) const {
  const Instruction& first = game_.rules.plan.program.instructions[code];
  if (!first.is_last) return run(&first);
  if (first.opcode == Opcode::own_cell) return first.adjust(game_.numbers(at.self)[first.operand]);
  if (first.opcode == Opcode::own_pile)
    return first.adjust(game_.count(at.self, static_cast<Pile>(first.operand)));
  return run(&first);
}

[[gnu::noinline]] std::int32_t Evaluator::run(const Instruction* next) const {
  const Ruleset& rules = game_.rules;
  std::array<std::int32_t, Program::registers> registers;
  std::int32_t last = 0;

  while (true) {
    const Instruction& it = *next++;
    const std::int32_t operand = it.operand;
    const auto left = [&] { return registers[it.result]; };

    std::int64_t x = 0;
    switch (it.opcode) {
      case Opcode::constant: break;
      case Opcode::call: x = run(it.address); break;

      case Opcode::round: x = game_.round; break;
      case Opcode::amount: x = at.amount; break;
      case Opcode::local: x = locals_[operand]; break;
      case Opcode::kind_is: x = at.is_kind(static_cast<Word>(operand)); break;
      case Opcode::room_is: x = rules.plan.hooks->room_is(game_, static_cast<Word>(operand)); break;
      case Opcode::item:
      case Opcode::length: x = look_up(it); break;

      case Opcode::own_cell: x = game_.numbers(at.self)[operand]; break;
      case Opcode::game_cell: x = game_.numbers(nobody)[operand]; break;
      case Opcode::own_pile: x = game_.count(at.self, static_cast<Pile>(operand)); break;
      case Opcode::cell:
        if (const Slot slot = at[it.who.one]; slot != nobody) x = game_.numbers(slot)[operand];
        break;
      case Opcode::is: x = game_.in_set(static_cast<ActorSetId>(operand), at[it.who.one]); break;

      case Opcode::count: x = std::popcount((*this)(it.who)); break;
      case Opcode::count_in_set:
        x = std::popcount(game_.among((*this)(it.who), static_cast<ActorSetId>(operand)));
        break;
      case Opcode::cells: x = sum_of_cells(it); break;
      case Opcode::value:
      case Opcode::stat: x = sum_of_values(it); break;
      case Opcode::pile_size:
      case Opcode::pile_sum:
      case Opcode::pile_top: x = sum_of_piles(it); break;
      case Opcode::owned: x = sum_of_owned(it); break;

      case Opcode::card:
        x = trait_of(it, it.of_this ? at.this_copy : at.card);
        if (it.address != 0) x -= run(it.address);
        break;

      case Opcode::equals: x = last == operand; break;
      case Opcode::divide_by: x = floor_divide(last, operand); break;
      case Opcode::modulo_by: x = calculate(Op::modulo, last, operand); break;
      case Opcode::and_then: next += last == 0 ? operand : 0; continue;
      case Opcode::or_else: next += last != 0 ? operand : 0; continue;

      case Opcode::add: x = std::int64_t{left()} + last; break;
      case Opcode::subtract: x = std::int64_t{left()} - last; break;
      case Opcode::multiply: x = calculate(Op::multiply, left(), last); break;
      case Opcode::divide: x = calculate(Op::divide, left(), last); break;
      case Opcode::modulo: x = calculate(Op::modulo, left(), last); break;
      case Opcode::min: x = std::min(left(), last); break;
      case Opcode::max: x = std::max(left(), last); break;
      case Opcode::equal: x = left() == last; break;
      case Opcode::dice:
      case Opcode::chance:
      case Opcode::hits:
        x = it.is_fixed ? roll(it.opcode, std::max(0, operand), it.figure)
                        : roll(it.opcode, std::max(0, left()), last);
        break;
      default: __builtin_unreachable();
    }
    last = it.adjust(x);
    if (it.is_last) return last;
    registers[it.result] = last;
  }
}

std::int32_t Evaluator::trait_of(const Instruction& read, Card card) const {
  if (card == Card::none) return 0;
  switch (read.trait) {
    case CardTrait::in_set: return game_.rules.card_sets[read.operand].has[game_.kind_of(card)];
    case CardTrait::value: return game_.kind(card).values[read.operand];
    case CardTrait::varying_value: return work_out(read.operand, card);
    case CardTrait::cost: return cost_of_copy(game_, card);
    case CardTrait::keyword:
      return game_.kind(card).number_of(static_cast<KeywordId>(read.operand));
    case CardTrait::charges: break;
  }
  const Copy* copy = game_.copy_of(card);
  return copy != nullptr ? copy->charges : 0;
}

/// A card in a shared pile has no holder, and is read for whoever asks.
[[gnu::noinline]] std::int32_t Evaluator::work_out(std::uint32_t value, Card card) const {
  const CardKind& kind = game_.kind(card);
  const Formula* formula = kind.formula(value);
  const std::int32_t change = change_of(game_, card, game_.rules.plan.copies.values[value]);
  if (formula == nullptr) return kind.values[value] + change;

  const auto holds_it = [&](Slot slot) {
    return slot != nobody && find_card(game_.row(slot).all(), card) >= 0;
  };
  Slot holder = at.self;
  if (formula->reads_holder && game_.copy_of(card) != nullptr && !holds_it(holder)) {
    for (Slot slot = 0; slot < game_.slots_used; ++slot) holder = holds_it(slot) ? slot : holder;
  }
  if (formula->reads_holder && holder == nobody) return 0;

  Evaluator read = *this;
  read.at = Context::of(holder);
  read.at.card = read.at.this_copy = card;
  return saturate(std::int64_t{read(formula->expr)} + change);
}

CardFilter::CardFilter(const Evaluator& read, Number number) : read_(read), number_(number) {
  const Instruction& first = read.game_.rules.plan.program.instructions[number.code];
  if (first.opcode != Opcode::card || !first.is_last || first.of_this) return;
  whole_ = &first;
  if (first.address != 0) bound_ = read.run(first.address);
}

std::int32_t CardFilter::operator()(Card card) {
  if (whole_ != nullptr)
    return whole_->adjust(std::int64_t{read_.trait_of(*whole_, card)} - bound_);
  read_.at.card = card;
  return read_(number_);
}

/// `times` is the number of dice, or the percent of a chance.
ATTRITION_FLATTEN [[gnu::noinline]] std::int32_t Evaluator::roll(Opcode luck, std::int32_t times,
                                                                 std::int32_t figure) const {
  if (luck == Opcode::chance) {
    return roller_ != nullptr ? Luck(*roller_, at.self, Purpose::roll).chance(times, 100)
                              : times >= 50;
  }
  const bool sums = luck == Opcode::dice;
  if (sums && figure <= 0) return 0;
  const std::int32_t winning_faces = std::clamp(7 - figure, 0, 6);
  if (roller_ == nullptr) {
    return saturate(sums ? times * (figure + std::int64_t{1}) / 2
                         : times * std::int64_t{winning_faces} / 6);
  }

  if (!roller_->spend(times)) return 0;
  Luck dice(*roller_, at.self, Purpose::roll);
  std::int64_t total = 0;
  for (std::int32_t die = 0; die < times; ++die)
    total += sums ? dice.below(figure) + 1 : dice.chance(winning_faces, 6);
  return saturate(total);
}

[[gnu::noinline]] std::int32_t Evaluator::look_up(const Instruction& read) const {
  const List& list = game_.rules.code.lists[read.operand];
  const auto& items = list.items_for(at.self == nobody ? no_id : game_.actor(at.self).kind);
  const auto size = static_cast<std::int32_t>(items.size());
  if (read.opcode == Opcode::length || size == 0) return size;
  return items[std::clamp(run(read.address), 0, size - 1)];
}

[[gnu::noinline]] std::int32_t Evaluator::sum_of_cells(const Instruction& read) const {
  std::int64_t sum = 0;
  for (const Slot slot : game_.each_of(to_read(read.who))) sum += game_.numbers(slot)[read.operand];
  return saturate(sum);
}

ATTRITION_FLATTEN [[gnu::noinline]] std::int32_t Evaluator::sum_of_values(
    const Instruction& read) const {
  const auto value = static_cast<Value>(read.operand);
  const auto of = [&](Slot slot) {
    return read.opcode == Opcode::stat ? stat_of(game_, slot, value) : value_of(game_, slot, value);
  };
  // `self` may be `nobody`, for a track of the game's.
  if (read.who.is_self()) return of(at.self);

  std::int64_t sum = 0;
  const Slots members = to_read(read.who);
  if (const ValuePlan& plan = game_.rules.plan[value];
      plan.scope == Scope::actor && read.opcode == Opcode::value) {
    for (Slots left = members; left != 0; left &= left - 1)
      sum += game_.numbers(std::countr_zero(left))[plan.place];
    return saturate(sum);
  }
  for (const Slot slot : game_.each_of(holders_of(game_, members, value))) sum += of(slot);
  return saturate(sum);
}

ATTRITION_FLATTEN [[gnu::noinline]] std::int32_t Evaluator::sum_of_piles(
    const Instruction& read) const {
  const auto pile = static_cast<Pile>(read.operand);
  const auto of = [&](Slot slot) {
    return of_pile(read, cards_at(game_, spot_of(game_, slot, pile)));
  };
  if (read.who.is_self()) return of(at.self);

  std::int64_t sum = 0;
  const Scope scope = game_.rules.plan[pile].scope;
  for (const Slot slot : game_.each_of(one_per_copy(game_, to_read(read.who), scope)))
    sum += of(slot);
  return saturate(sum);
}

[[gnu::noinline]] std::int32_t Evaluator::sum_of_owned(const Instruction& read) const {
  static_assert(Pile::lost == Pile{}, "what is owned is the rest of the row");
  std::int64_t sum = 0;
  for (const Slot slot : game_.each_of(to_read(read.who))) {
    const std::span<const Card> cards =
        game_.row(slot).all().subspan(game_.count(slot, Pile::lost));
    sum += read.address == 0 ? std::ssize(cards) : of_pile(read, cards);
  }
  return saturate(sum);
}

std::int32_t Evaluator::of_pile(const Instruction& read, std::span<const Card> cards) const {
  if (read.opcode == Opcode::pile_size || cards.empty())
    return static_cast<std::int32_t>(cards.size());
  CardFilter each(*this, {.code = read.address});
  if (read.opcode == Opcode::pile_top) return each(cards.front());
  if (!may_scan(cards.size())) return 0;

  std::int64_t sum = 0;
  for (const Card card : cards) sum += each(card);
  return saturate(sum);
}

bool Evaluator::may_scan(std::size_t count) const {
  game_.count_scanned(count);
  return roller_ == nullptr || roller_->spend(0);
}

inline Slots Evaluator::to_read(Group who) const {
  const Slots living = (*this)(who);
  if (living != 0 || !reads_the_fallen || who.kind != Group::Kind::actor_set) return living;
  return game_.members(static_cast<ActorSetId>(who.id)) & ~game_.units();
}

[[gnu::noinline]] Slots Evaluator::members(Group who) const {
  const Slots present = game_.living | also_present;
  const auto party = [&] { return game_.party_of(at.self); };
  switch (who.kind) {
    case Group::Kind::one: return only(at[who.one]);
    case Group::Kind::enemies: return present & ~party();
    case Group::Kind::allies: return present & party() & ~only(at.self);
    case Group::Kind::party: return present & party();
    case Group::Kind::everyone: return present;
    case Group::Kind::actor_set: return game_.among(present, static_cast<ActorSetId>(who.id));
    case Group::Kind::kept: return only(game_.slot_of(locals_[who.id]));
    case Group::Kind::owners: return owners(who);
    case Group::Kind::in_set:
    case Group::Kind::not_in_set:
    case Group::Kind::where:
    case Group::Kind::lowest:
    case Group::Kind::highest:
    case Group::Kind::random: break;
  }
  return select(who);
}

ATTRITION_FLATTEN [[gnu::noinline]] Slots Evaluator::select(Group who) const {
  const Filter& filter = game_.rules.plan.program.filters[who.id];
  const Slots all = members(filter.from);
  if (all == 0 || !may_scan(std::popcount(all))) return 0;
  if (who.kind == Group::Kind::in_set) return all & game_.members(filter.actor_set);
  if (who.kind == Group::Kind::not_in_set) return all & ~game_.members(filter.actor_set);
  if (who.kind == Group::Kind::random) return one_at_random(all);

  const std::int32_t sign = who.kind == Group::Kind::lowest ? -1 : 1;
  std::int32_t best = INT32_MIN;
  Slots first_best = 0;
  Slots kept = 0;
  Evaluator each = *this;
  for (const Slot slot : game_.each_of(all)) {
    each.at.self = slot;
    const std::int32_t score = each(filter.by) * sign;
    kept |= score != 0 ? only(slot) : 0;
    first_best = score > best ? only(slot) : first_best;
    best = std::max(best, score);
  }
  return who.kind == Group::Kind::where ? kept : first_best;
}

[[gnu::noinline]] Slots Evaluator::owners(Group who) const {
  Slots found = 0;
  for (const Slot slot : game_.each_of(members(game_.rules.plan.program.filters[who.id].from)))
    found |= only(game_.owner(slot));
  return found;
}

Slots Evaluator::one_at_random(Slots among) const {
  if (roller_ == nullptr) return only(game_.first_of(among));
  return only(
      game_.nth_of(among, Luck(*roller_, at.self, Purpose::roll).below(std::popcount(among))));
}

}  // namespace attrition::engine

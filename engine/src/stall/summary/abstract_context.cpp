#include "stall/summary/abstract_context.hpp"

#include <bit>

#include "ruleset/words.hpp"

namespace attrition::engine::proof {
namespace {

constexpr Range zero = Range::just(0);

/// The sum of up to `count` such numbers.
Range sum_of(Range each, int count) { return range_of(Op::multiply, each, {0, count}); }

}  // namespace

Range Estimator::operator()(Counter counter) const {
  const auto known = context_.known.find(counter);
  return is_own_self_ && known != context_.known.end() ? known->second : possible_.range(counter);
}

std::optional<Counter> Estimator::own(Value value) const {
  const std::vector<Counter> counters = possible_.counters(self_, value);
  const bool has_it = self_ == no_role || possible_.in_set(rules_.plan[value].who, self_).holds();
  return counters.size() == 1 && has_it ? std::optional(counters.front()) : std::nullopt;
}

std::optional<Counter> Estimator::own(Pile pile) const {
  const std::vector<Counter> counters = possible_.counters(self_, pile);
  return counters.size() == 1 ? std::optional(counters.front()) : std::nullopt;
}

std::optional<Counter> Estimator::counter_in(Expr expr) const {
  if (expr.is_constant()) return std::nullopt;
  const Term& term = rules_.code.terms[expr.term];
  if (term.op == Op::round) return Counter{};
  if (term.who.kind != Who::Kind::self) return std::nullopt;
  if (term.op == Op::value) return own(static_cast<Value>(term.id));
  return term.op == Op::pile_size ? own(term.pile) : std::nullopt;
}

Estimator Estimator::as(RoleId member) const {
  Estimator other = *this;
  other.self_ = member;
  other.is_own_self_ = false;
  return other;
}

Range Estimator::operator()(Expr expr) const {
  if (expr.is_constant()) return Range::just(expr.constant);
  if (!effort_.spend(1)) return {};
  if (const std::optional<Counter> counter = counter_in(expr)) return (*this)(*counter);
  const Term& term = rules_.code.terms[expr.term];
  const WordRow& row = row_of(term.op);
  if (row.is(Trait::arithmetic) || row.is(Trait::random))
    return range_of(term.op, (*this)(term.left), (*this)(term.right));
  if (row.takes(Operand::who)) return of_actors(term);
  if (row.reads.has(Fact::card)) return of_cards(term);
  if (row.takes(Operand::list)) return of_list(term);
  if (term.op == Op::amount) return context_.amount;
  if (term.op == Op::local && context_.locals.count(term.id) != 0)
    return context_.locals.at(term.id);
  if (term.op == Op::kind_is && context_.kinds) {
    const auto word = static_cast<Word>(term.id);
    return Range::just(word == context_.kinds->first || word == context_.kinds->second);
  }
  return range_of(rules_.code, expr);
}

Range Estimator::of_list(const Term& term) const {
  const List& list = rules_.code.lists[term.id];
  const auto& items = list.items_for(possible_.role_names()[self_].kind);
  const auto size = static_cast<std::int32_t>(items.size());
  if (term.op == Op::length || size == 0) return Range::just(size);
  const Range index = (*this)(term.left).clamped({0, size - 1});
  const auto [least, most] =
      std::minmax_element(items.begin() + index.least, items.begin() + index.most + 1);
  return {*least, *most};
}

Range Estimator::of_cards(const Term& term) const {
  const std::optional<CardKinds> kinds =
      !term.of_this ? (is_own_card_ ? context_.card : std::nullopt) : context_.kinds_of_this();
  const auto of_kind = [&](CardId id) -> Range {
    if (id == no_id) return zero;
    const CardKind& card = rules_.cards[id];
    if (term.op == Op::card_is) return Range::just(rules_.card_sets[term.id].has[id]);
    if (term.op == Op::card_has)
      return Range::just(card.number_of(static_cast<KeywordId>(term.id)));
    if (term.op == Op::card_cost && rules_.plan.copies.cost < 0)
      return Range::just(card.plays.front().cost.is_constant() ? card.plays.front().cost.constant
                                                               : 0);
    const bool is_printed = term.op == Op::card_value && card.formula(term.id) == nullptr &&
                            rules_.plan.copies.values[term.id] < 0;
    return is_printed ? Range::just(card.values[term.id]) : Range{};
  };
  const CardKinds& candidates = kinds ? *kinds : possible_.kinds_in_game();
  effort_.spend(candidates.size() / 8);
  Range range = kinds && !kinds->empty() ? of_kind(kinds->front()) : zero;
  for (const CardId id : candidates) range = range | of_kind(id);
  return range;
}

Range Estimator::of_actor(const Term& term, RoleId role) const {
  const auto stored = [&](Value value) {
    if (const std::optional<Counter> counter = as(role).own(value))
      return possible_.range(*counter);
    Range range = zero;
    for (const Counter counter : possible_.counters(role, value))
      range = range | possible_.range(counter);
    return range;
  };
  Estimator each_card = *this;
  each_card.is_own_card_ = false;
  switch (term.op) {
    case Op::value: return stored(static_cast<Value>(term.id));
    case Op::stat: {
      const bool is_added_to =
          rules_.plan.has_auras || possible_.in_set(rules_.karta_for, role).may_hold();
      const auto stat = static_cast<Value>(term.id);
      const bool is_self = term.who.kind == Who::Kind::self && role != no_role;
      const Range base = is_self ? (*this)(Counter::of(role, stat)) : stored(stat);
      return (is_added_to ? Range{} : base).clamped({0, rules_.stat_max});
    }
    case Op::count: return Range::just(role != no_role);
    case Op::is: return possible_.in_set(static_cast<ActorSetId>(term.id), role);
    case Op::has:
      return possible_.has(Possibilities::Flag::has_keyword, role, static_cast<int>(term.id))
                 ? Range{}
                 : zero;
    case Op::pile_size: {
      // One actor may be one who has fallen.
      const std::optional<Counter> pile = as(role).own(term.pile);
      const bool is_living = !term.who.is_one_actor() && term.who.kind != Who::Kind::selection;
      return pile && is_living ? possible_.range(*pile) : Range{0, limits::shared_cards};
    }
    case Op::pile_top: return each_card(term.left) | zero;
    case Op::pile_sum:
    case Op::owned: return sum_of(each_card(term.left) | Range{0, 1}, limits::shared_cards);
    default: return {};
  }
}

Range Estimator::of_actors(const Term& term) const {
  const Members members = (*this)(term.who);
  if (members.possible.empty()) return zero;
  effort_.spend(members.possible.size());
  Range range = of_actor(term, members.possible.front());
  int most = 0;
  for (const RoleId role : members.possible) {
    range = range | of_actor(term, role);
    most += role != no_role ? possible_.most_alive(role) + 1 : 0;
  }
  if (term.who.kind == Who::Kind::self) return range;
  // Of nobody else, even a track of the game's reads as 0.
  if (members.is_single) return includes(members.possible, no_role) ? range | zero : range;
  return sum_of(range, std::min(most, limits::actors_in_play));
}

Members Estimator::operator()(Who who) const {
  const auto one = [&](const Roles& roles, bool lives) {
    return Members{.possible = roles, .surely_one = lives ? roles : Roles{}, .is_single = true};
  };
  switch (who.kind) {
    case Who::Kind::self: return one({self_}, is_own_self_ && context_.self_lives);
    case Who::Kind::target: return one(context_.target, context_.target_lives);
    case Who::Kind::source: return one(context_.source, false);
    case Who::Kind::subject: return one(context_.subject, false);
    case Who::Kind::selection: return select(rules_.code.selections[who.id]);
    default: return with_sure_member(group(who));
  }
}

Members Estimator::group(Who who) const {
  const Sides own = self_ != no_role ? possible_.sides(self_) : all_sides;
  Members members;
  effort_.spend(possible_.everyone().size() / 4);
  for (const RoleId role : possible_.everyone()) {
    const Sides sides = possible_.sides(role);
    const Range in_party =
        Range::truth(sides == own && std::has_single_bit(own), (sides & own) != 0);
    Range is_member = Range::just(1);
    if (who.kind == Who::Kind::actor_set)
      is_member = possible_.in_set(static_cast<ActorSetId>(who.id), role);
    if (who.kind == Who::Kind::enemies) is_member = range_of(Op::equal, in_party, zero);
    if (who.kind == Who::Kind::party || who.kind == Who::Kind::allies) is_member = in_party;
    if (who.kind == Who::Kind::allies && role == self_)
      is_member = Range::truth(false, !possible_.is_unique(role));
    if (is_member.may_hold()) members.possible.push_back(role);
    if (is_member.holds()) members.whole.push_back(role);
  }
  return members;
}

Members Estimator::with_sure_member(Members members) const {
  for (const auto& [roles, never_empties] : possible_.standing()) {
    if (never_empties &&
        std::includes(members.whole.begin(), members.whole.end(), roles.begin(), roles.end())) {
      members.surely_one = roles;
      break;
    }
  }
  return members;
}

Members Estimator::select(const Selection& selection) const {
  using Kind = Selection::Kind;
  if (selection.kind == Kind::chosen || selection.kind == Kind::newcomer) {
    const auto kept = context_.kept.find(rules_.code.terms[selection.by.term].id);
    const bool is_kept = !selection.by.is_constant() && kept != context_.kept.end();
    return {.possible = is_kept ? joined({no_role}, kept->second) : possible_.anyone_or_nobody(),
            .is_single = true};
  }
  Members members = (*this)(selection.from);
  if (selection.kind == Kind::owners) {
    Members owners{.possible = joined({no_role}, members.possible),
                   .is_single = members.is_single,
                   .may_be_fallen = true};
    for (const RoleId role : members.possible) {
      if (role != no_role && possible_.kind(role).is_unit())
        owners.possible = joined(owners.possible, possible_.roles_on(possible_.sides(role), true));
    }
    return owners;
  }
  if (selection.kind == Kind::where) {
    std::erase_if(members.possible, [&](RoleId role) {
      return role != no_role && !as(role)(selection.by).may_hold();
    });
    std::erase_if(members.whole, [&](RoleId role) { return !as(role)(selection.by).holds(); });
    members.surely_one.clear();
    if (members.is_single) insert(members.possible, no_role);
    return with_sure_member(std::move(members));
  }
  return {.possible = joined({no_role}, members.possible),
          .surely_one = members.surely_one.empty() ? Roles{} : members.possible,
          .is_single = true};
}

}  // namespace attrition::engine::proof

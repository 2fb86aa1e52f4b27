#include "stall/summary/possibilities.hpp"

#include <bit>
#include <utility>

#include "document/algorithms.hpp"
#include "expedition/expedition.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine::proof {
namespace {

Sides sides_in(const Ruleset& rules) { return static_cast<Sides>((1U << rules.sides.size()) - 1); }

}  // namespace

Possibilities::Possibilities(const Ruleset& ruleset) : rules(ruleset), verbs_(all_verbs.size()) {
  for (const Statement& statement : rules.code.statements)
    verbs_[static_cast<int>(statement.verb)] = true;
}

RoleId Possibilities::add_role(ActorId kind, SideId side) {
  const bool changes_sides = rules.actors[kind].is_unit() && uses(Verb::convert);
  const Sides on = changes_sides ? sides_in(rules) : only_side(side);
  for (const RoleId role : everyone_) {
    if (names_[role].kind == kind && names_[role].sides == on) return role;
  }
  has_grown_ = true;
  names_.push_back({kind, on});
  return everyone_.emplace_back(static_cast<RoleId>(names_.size() - 1));
}

Range Possibilities::in_set(ActorSetId actor_set, RoleId role) const {
  if (role == no_role) return Range::just(0);
  const Sides named = rules.actor_sets[actor_set].sides[names_[role].kind] & sides(role);
  return Range::truth(named == sides(role), named != 0);
}

int Possibilities::seats(RoleId role) const {
  int count = 0;
  for (SideId side = 0; const SideKind& seated : rules.sides) {
    if ((sides(role) & only_side(side++)) != 0)
      count += std::count(seated.actors.begin(), seated.actors.end(), names_[role].kind);
  }
  return count;
}

int Possibilities::most_alive(RoleId role) const {
  return arrives(role) ? rules.plan.capacity.living : seats(role);
}

Roles Possibilities::roles_on(Sides some, bool with_units) const {
  Roles found = everyone_;
  std::erase_if(found, [&](RoleId role) {
    return (sides(role) & some) == 0 || (!with_units && kind(role).is_unit());
  });
  return found;
}

bool Possibilities::has_leader(SideId side) const {
  const std::vector<ActorId>& seated = rules.sides[side].actors;
  return any_of(seated,
                [&](ActorId id) { return rules.actors[id].vital && !rules.actors[id].is_unit(); });
}

bool Possibilities::can_be_refilled(SideId side, bool by_any_play) const {
  if (has_leader(side) && !has_campaign(rules)) return false;
  const Roles roles = roles_on(only_side(side), false);
  return by_any_play ? any_of(roles, [&](RoleId it) { return arrives(it); })
                     : has(Flag::refilled, side);
}

bool Possibilities::ends_without(Sides beaten) const {
  if (rules.dungeon) {
    // Units can stand for heroes, where the heroes are units from the start.
    const std::vector<ActorId>& heroes = rules.sides[hero_side].actors;
    return (beaten & only_side(hero_side)) != 0 && !heroes.empty() &&
           !rules.actors[heroes.front()].is_unit();
  }
  Sides players = 0;
  for (SideId id = 0; id < rules.sides.size(); ++id)
    players |= rules.sides[id].player ? only_side(id) : 0;
  if (rules.end.needs_players && players != 0 && (players & ~beaten) == 0) return true;
  const int left = std::popcount(static_cast<unsigned>(sides_in(rules) & ~beaten));
  return left <= (rules.sides.size() > 1 && rules.end.last_side ? 1 : 0);
}

bool Possibilities::is_essential(RoleId role) const {
  if (kind(role).is_unit() || has_campaign(rules) || !ends_without(sides(role))) return false;
  if (kind(role).vital && seats(role) > 0) return true;
  return is_unique(role) && roles_on(sides(role), false).size() == 1;
}

void Possibilities::find_standing_groups() {
  standing_.clear();
  Sides covered = 0;
  for (const RoleId role : everyone_) {
    if (!is_essential(role)) continue;
    standing_.push_back({{role}, true});
    covered |= sides(role);
  }
  for (Sides some = 1; some <= sides_in(rules); ++some) {
    bool is_least = ends_without(some) && (some & covered) == 0;
    bool never_empties = !has_campaign(rules);
    for (SideId side = 0; side < rules.sides.size(); ++side) {
      if ((some & only_side(side)) == 0) continue;
      is_least &= !ends_without(some & ~only_side(side));
      never_empties &= !can_be_refilled(side, false);
    }
    if (is_least) standing_.push_back({roles_on(some, false), never_empties});
  }
}

std::vector<Counter> Possibilities::counters(RoleId self, Counter model) const {
  if (model.scope == Scope::game) return {model};
  if (self == no_role) return {};
  std::vector<Counter> found;
  for (SideId side = 0; side < rules.sides.size(); ++side) {
    model.holder = model.scope == Scope::actor ? self : side;
    if ((sides(self) & only_side(side)) != 0) insert(found, model);
  }
  return found;
}

std::vector<Counter> Possibilities::counters(RoleId self, Value value) const {
  if (self != no_role && !in_set(rules.plan[value].who, self).may_hold()) return {};
  return counters(self,
                  {Counter::Kind::value, static_cast<std::uint8_t>(value), rules.scope(value)});
}

std::vector<Counter> Possibilities::counters(RoleId self, Pile pile) const {
  return counters(self, {Counter::Kind::pile, static_cast<std::uint8_t>(pile), rules.scope(pile)});
}

Range Possibilities::range(Counter counter) const {
  if (counter.kind == Counter::Kind::round) return not_negative;
  if (counter.kind == Counter::Kind::pile)
    return {
        0, kinds_in(counter).empty() || includes(supposed_empty_, counter) ? 0 : capacity(counter)};
  if (counter.is(Value::hp))
    return {-limits::stored, range(Counter::of(counter.holder, Value::max_hp)).most};
  const auto found = spans_.find(counter);
  return found != spans_.end() ? found->second.all : Range::just(0);
}

std::optional<Range> Possibilities::range_before_playing(Counter counter) const {
  const auto found = spans_.find(counter);
  return found != spans_.end() ? found->second.before_playing : std::nullopt;
}

void Possibilities::widen(Counter counter, Range range, bool by_own_play) {
  if (is_settled_ || counter.kind != Counter::Kind::value || counter.is(Value::hp)) return;
  const auto [entry, is_new] = spans_.try_emplace(counter, Span{range});
  Span& span = entry->second;
  if (!by_own_play) span.before_playing = span.before_playing.value_or(range) | range;
  has_grown_ |= is_new;
  if (range.within(span.all)) return;
  has_grown_ = true;
  // A range that keeps growing is taken to its bounds, so that the passes come to an end.
  if (const ValuePlan& plan = rules.plan[counter.value()]; ++span.growths > 4) {
    const Range bounds = plan.has_fixed_bounds ? Range{plan.min, plan.max} : storable;
    range = range | Range{range.least < span.all.least ? bounds.least : range.least,
                          range.most > span.all.most ? bounds.most : range.most};
  }
  span.all = span.all | range;
}

const CardKinds& Possibilities::kinds_in(Counter pile) const {
  static const CardKinds none;
  const auto found = piles_.find(as_counted(pile));
  return found != piles_.end() ? found->second : none;
}

void Possibilities::add_kind(Counter pile, CardId kind) {
  has_grown_ |= insert(piles_[as_counted(pile)], kind);
  insert(kinds_in_game_, kind);
}

int Possibilities::most_copies(RoleId role, CardId card) const {
  if (has(Flag::has_extra_cards, card)) return rules.plan.capacity.actor_cards;
  const auto copies_in = [&](const std::vector<CardId>& pile) {
    return static_cast<int>(std::count(pile.begin(), pile.end(), card));
  };
  int copies = copies_in(kind(role).equipped);
  for (const std::vector<CardId>& tier : kind(role).tiers) copies += copies_in(tier);
  for (const DeclaredPile& pile : rules.piles) copies += copies_in(pile.cards);
  return copies;
}

int Possibilities::capacity(Counter pile) const {
  const Capacity& capacity = rules.plan.capacity;
  return pile.scope == Scope::actor ? capacity.actor_cards : capacity.shared_cards;
}

bool Possibilities::has_room_for_all(Counter pile) const {
  if (uses(Verb::create) || uses(Verb::copy)) return false;
  std::size_t of_everyone = 0;
  std::size_t total = 0;
  for (const DeclaredPile& declared : rules.piles) {
    const std::size_t holders = declared.scope == Scope::side ? rules.sides.size() : 1;
    (declared.scope == Scope::actor ? of_everyone : total) += holders * declared.cards.size();
  }
  for (const RoleId role : everyone_) {
    const std::size_t own = kind(role).card_count() + (kind(role).is_unit() ? 0 : of_everyone);
    if (own > 0 && arrives(role)) return false;
    total += own * seats(role);
  }
  return total <= static_cast<std::size_t>(capacity(pile));
}

bool Possibilities::has_grown() {
  find_standing_groups();
  return std::exchange(has_grown_, false);
}

}  // namespace attrition::engine::proof

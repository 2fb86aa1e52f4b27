#include <bit>

#include "document/algorithms.hpp"
#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {
namespace {

/// A number goes from `before` to `after`, by `by` or less. Returns the most that this adds to its
/// height above `mark`.
Amount rise_above(std::int32_t mark, Range before, Range after, Range by) {
  const auto above = [&](Amount number) { return std::max<Amount>(0, number - mark); };
  const Amount rise = above(after.most) - above(before.least);
  if (by.most >= 0) {
    const Amount least_rise = std::min<Amount>(rise, by.most);
    return least_rise >= limits::stored / 2 ? unbounded : least_rise;
  }
  return std::min<Amount>(
      rise, after.least > mark ? by.most : std::max<Amount>(by.most, -above(before.least)));
}

}  // namespace

Range Summarizer::Bounds::keep(Range number) const {
  return range_of(Op::max, range_of(Op::min, number, ceiling), floor);
}

Summarizer::Bounds Summarizer::bounds_of(Counter counter) const {
  if (counter.kind != Counter::Kind::value) return {Range::just(0), Range::just(limits::result)};
  const ValuePlan& plan = rules_.plan[counter.value()];
  if (counter.is(Value::hp)) {
    return {Range::just(plan.min), possible_.range(Counter::of(counter.holder, Value::max_hp))};
  }
  // One that is converted can be left with 0 of a track, whatever its bounds.
  const bool changes_sides =
      counter.scope == Scope::actor && !std::has_single_bit(possible_.sides(counter.holder));
  if (changes_sides && plan.who != everybody && is_track(counter.value()))
    return {storable, storable};
  if (plan.has_fixed_bounds) return {Range::just(plan.min), Range::just(plan.max)};
  const auto read = [&](Expr bound) {
    // At the start, other tracks may not have their numbers yet.
    const bool reads_tracks = (footprint_of(code_, bound).values_read >> value_count).any();
    if (!bound.is_constant() && (counter.scope == Scope::side || reads_tracks)) return storable;
    return key_of(counter.scope == Scope::actor ? counter.holder : no_role, bound)
        .clamped(storable);
  };
  const Track& track = rules_.track(counter.value());
  return {read(track.min), read(track.max)};
}

QuantityId Summarizer::distance(Counter counter, std::int32_t mark, bool is_floor) {
  using Kind = Quantity::Kind;
  return quantity(Key("distance", counter, mark, is_floor),
                  {is_floor ? Kind::above : Kind::below, counter, mark, 0,
                   is_floor ? "raises {}" : "lowers {}"});
}

QuantityId Summarizer::hp_to_lose(RoleId role) {
  return quantity(Key("hp to lose", role),
                  {Quantity::Kind::above, Counter::of(role, Value::hp), 0, 0, "raises {}"});
}

void Summarizer::count_gain(Path& path, Counter counter, Amount most) {
  if (!is_whole_game() || !counter.is(Value::max_hp) || most <= 0 ||
      possible_.kind(counter.holder).is_unit())
    return;
  path.add(draft_.gains[counter] = allowance(Key("gained", counter)), most);
}

void Summarizer::note_mark(Counter counter, std::int32_t number, bool is_floor) {
  constexpr std::size_t most_marks = 16;
  // The rulebook changes these in ways that no step records.
  if (counter.is(Value::plays) || counter.is(Value::act)) return;
  if (counter.kind == Counter::Kind::pile && (number != 0 || !is_floor)) return;
  const auto [floor, ceiling] = bounds_of(counter);
  const bool is_reached = is_floor ? number >= floor.least && number < ceiling.most
                                   : number > floor.least && number <= ceiling.most;
  if (!is_reached || std::abs(number) >= limits::result / 2) return;
  std::vector<Mark>& marks = noted_marks_[counter];
  const auto is_same = [&](const Mark& it) {
    return it.number == number && it.is_floor == is_floor;
  };
  // Hits count on there being a mark at 0.
  if ((marks.size() < most_marks || number == 0) && none_of(marks, is_same))
    marks.push_back({.number = number, .is_floor = is_floor});
}

void Summarizer::start_counter(Path& path, Counter counter, Range start) {
  starts_[counter] = start;
  count_gain(path, counter, start.most);
  // Mana has a new number before anyone can play.
  possible_.widen(counter, start, counter.is(Value::mana));
  if (counter.is(Value::hp)) path.add(hp_to_lose(counter.holder), std::max(start.most, 0));
  for (const Mark& mark : marks_[counter]) {
    if (mark.reader != no_id) continue;
    const Amount way =
        mark.is_floor ? Amount{start.most} - mark.number : Amount{mark.number} - start.least;
    path.add(distance(counter, mark.number, mark.is_floor), std::max<Amount>(way, 0));
  }
}

Paths Summarizer::add(const Path& path, Counter counter, Range by) {
  const Bounds bounds = bounds_of(counter);
  const Range before = in(path.context)(counter);
  // A bound that moves can push the number either way. Hp is always within its own.
  Range change = by;
  if (!bounds.floor.is_exact()) change.most = limits::result;
  if (counter.is(Value::hp)) {
    change.least = std::min(by.least, 0);
  } else if (!bounds.ceiling.is_exact()) {
    change.least = -limits::result;
  }

  // A number that moves towards a mark comes nearer by all of the change, or else reaches it.
  std::vector<Range> outcomes{bounds.keep(before + by)};
  for (const Mark& mark : marks_[counter]) {
    const bool nears = mark.is_floor ? change.most < 0 : change.least > 0;
    const bool has_room = mark.is_floor ? before.least + change.most >= mark.number
                                        : before.most + change.least <= mark.number;
    if (!nears || (has_room && mark.limit == Mark::Limit::none)) continue;
    for (const Range outcome : std::exchange(outcomes, {})) {
      for (const Range part : {outcome & mark.short_of(), outcome & mark.past()}) {
        if (!part.empty()) outcomes.push_back(part);
      }
    }
  }

  Paths paths;
  for (const Range after : outcomes) {
    Range from = before;
    const Range undone = after + -by;
    if (after.least > bounds.floor.most) from.least = std::max(from.least, undone.least);
    if (after.most < bounds.ceiling.least) from.most = std::min(from.most, undone.most);
    if (from.empty() || (trial_ && trial_->counter == counter && (after & trial_->past).empty()))
      continue;
    Path next = path;
    record(next, counter, {from, after, change, true});
    bool goes_on = true;
    for (const Mark& mark : marks_[counter]) {
      if ((mark.is_floor ? change.most < 0 : change.least > 0) && after.within(mark.past()))
        goes_on &= overstep(next, counter, mark);
    }
    if (goes_on) paths.push_back(std::move(next));
  }
  return paths;
}

void Summarizer::set(Path& path, Counter counter, Range to) {
  const Range before = in(path.context)(counter);
  const Range after = bounds_of(counter).keep(to);
  record(path, counter, {before, after, after + -before, true});
}

void Summarizer::may_add(Path& path, Counter counter, Range by) {
  const Bounds bounds = bounds_of(counter);
  const Range before = possible_.range(counter);
  Range change = by | Range::just(0);
  if (!bounds.floor.is_exact()) change.most = limits::result;
  if (!bounds.ceiling.is_exact() && !counter.is(Value::hp)) change.least = -limits::result;
  record(path, counter, {before, bounds.keep(before + by), change});
}

void Summarizer::may_set(Path& path, Counter counter, Range to) {
  const Range before = possible_.range(counter);
  const Range after = bounds_of(counter).keep(to);
  record(path, counter, {before, after, (after + -before) | Range::just(0)});
}

void Summarizer::record(Path& path, Counter counter, const Shift& shift) {
  const auto [before, after, by, is_sure] = shift;
  const auto rise = [&, before = before, after = after, by = by](std::int32_t mark, bool is_floor) {
    const Amount most =
        is_floor ? rise_above(mark, before, after, by) : rise_above(-mark, -before, -after, -by);
    return shift.is_sure ? most : std::max<Amount>(most, 0);
  };
  AbstractContext& context = path.context;
  possible_.widen(counter, after,
                  is_sure && context.self_has_played && counter.scope == Scope::actor);
  if (by.least < 0 && !is_whole_game()) falling_.insert(counter);
  if (!path.is_round_rule && !is_whole_game())
    other_changes_[counter] =
        other_changes_.try_emplace(counter, Range::just(0)).first->second | by;
  for (const Mark& mark : marks_[counter]) {
    if (mark.reader == no_id)
      path.add(distance(counter, mark.number, mark.is_floor), rise(mark.number, mark.is_floor));
    const bool turns_back = mark.is_floor ? by.most > 0 : by.least < 0;
    if (turns_back && !(before & mark.past()).empty() && !after.within(mark.past()))
      count_recovery(path, counter, mark);
  }
  if (counter.is(Value::hp)) path.add(hp_to_lose(counter.holder), rise(0, true));
  if (counter.is(Value::hp) && by.least < 0 && after.least <= 0)
    allow_going_out(path, counter.holder);
  count_gain(path, counter, rise(0, true));
  cross_thresholds(path, counter, shift);

  forget(context, counter);
  if (is_sure && (!trial_ || trial_->counter != counter)) context.known[counter] = after;
  if (counter.is(Value::max_hp))
    may_add(path, Counter::of(counter.holder, Value::hp), Range::up_to(0));
}

}  // namespace attrition::engine::proof

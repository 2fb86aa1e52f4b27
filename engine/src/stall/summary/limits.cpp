#include "document/algorithms.hpp"
#include "stall/summary/summarizer.hpp"

// A *limit* is a mark that a counter cannot stay past, such as 0 hp. A step that has to move the
// counter towards it either brings it nearer, or *oversteps* the limit. Each overstep needs a
// *recovery*: the counter is brought back soon, or its holder goes out. So a clock that nothing
// turns back can be overstepped only so often.

namespace attrition::engine::proof {
namespace {

using Limit = Mark::Limit;

/// The rulebook's own limits. Only what is done before the game settles can save an actor.
bool is_a_way_out(Counter counter, const Mark& mark) {
  return mark.is_floor && mark.number == 0 &&
         (counter.is(Value::hp) || counter.is(Value::max_hp) ||
          counter.kind == Counter::Kind::unmarked);
}

/// An overstep and its recovery can fall in different rounds only if it is tested once a round.
Quantity::Kind kind_for(const Mark& mark) {
  return mark.limit == Limit::each_round ? Quantity::Kind::allowance : Quantity::Kind::permit;
}

}  // namespace

void Summarizer::find_limits() {
  for (const RoleId role : possible_.roles_on(all_sides, false))
    marks_[{Counter::Kind::unmarked, 0, Scope::actor, role}] = {{.is_floor = true}};
  // Each is found without the others, so that none rests on itself.
  std::map<Counter, std::vector<Mark>> found = marks_;
  for (auto& [counter, marks] : found) {
    if (counter.scope == Scope::actor && possible_.kind(counter.holder).is_unit()) continue;
    // Plays and commitments change a hand in ways that are not counted as coming back.
    if (counter.kind == Counter::Kind::pile &&
        (counter.pile() == Pile::hand || counter.pile() == Pile::committed)) {
      continue;
    }
    for (Mark& mark : marks) {
      if (is_a_way_out(counter, mark)) mark.limit = Limit::settling;
      if (mark.limit == Limit::none) find_threshold_limit(counter, mark);
      if (mark.limit == Limit::none) find_checked_limit(counter, mark);
    }
  }
  add_readers(found);
  marks_ = std::move(found);
}

/// Groups of which some member can always read the counter as its own.
std::vector<Roles> Summarizer::possible_checkers(Counter counter, bool at_any_time) const {
  if (counter.scope == Scope::actor) return {{counter.holder}};
  std::vector<Roles> groups;
  if (counter.scope == Scope::game) groups.push_back({no_role});
  for (const auto& [roles, never_empties] : possible_.standing()) {
    const auto is_on_side = [&](RoleId role) {
      return possible_.sides(role) == only_side(static_cast<SideId>(counter.holder));
    };
    if (roles.empty() || (at_any_time && !never_empties)) continue;
    if (counter.scope == Scope::game) {
      groups.push_back(roles);
    } else if (all_of(roles, is_on_side)) {
      // A side's threshold is heard by its first living actor, whoever that is.
      groups.push_back(at_any_time ? possible_.roles_on(possible_.sides(roles.front()), true)
                                   : roles);
    }
  }
  return groups;
}

/// Whether the rule, run with the counter past the mark, surely puts an end to that.
bool Summarizer::brings_back(Counter counter, const Mark& mark, RuleId rule, RoleId self) {
  bool ends_at_home = has_campaign(rules_);
  if (ends_at_home && rules_.rules[rule].on == Trigger::threshold) {
    // It will not fire again, unless the counter is put back at home.
    const std::vector<Listening> in_town = listeners(channel(Trigger::town), no_role);
    ends_at_home = counter.scope == Scope::game && any_of(in_town, [&](const Listening& it) {
                     return it.times.least > 0 && brings_back(counter, mark, it.rule, no_role);
                   });
  }
  Path path{.context = context_of(rule, self, {})};
  path.context.known[counter] = mark.past();
  trial_ = {counter, mark.past(), ends_at_home && rules_.rules[rule].on != Trigger::town};
  const bool is_ended = run_rule(std::move(path), rule).empty();
  trial_.reset();
  return is_ended && effort_.left > 0;
}

void Summarizer::find_threshold_limit(Counter counter, Mark& mark) {
  if (counter.kind != Counter::Kind::value || !is_track(counter.value())) return;
  const Range usual = possible_.range(counter);
  const Range start = starts_.try_emplace(counter).first->second;
  if (!start.within(mark.short_of()) || (usual & mark.past()).empty()) return;

  for (const Roles& checkers : possible_checkers(counter, true)) {
    bool is_fatal = true;
    const auto checks = [&](RoleId role) {
      for (const Listening& it : listeners(channel(counter.value()), role)) {
        const auto& [value, comparison, bound] = rules_.rules[it.rule].threshold;
        const auto test = [&, op = comparison, bound = bound](Range part) {
          return range_of(op, usual & part, key_of(role, bound));
        };
        if (it.times.least == 0 || !test(mark.past()).holds() || test(mark.short_of()).may_hold())
          continue;
        if (run_rule({.context = context_of(it.rule, role, {})}, it.rule).empty()) return true;
        if (!brings_back(counter, mark, it.rule, role)) continue;
        is_fatal = false;
        return true;
      }
      return false;
    };
    if (!all_of(checkers, checks)) continue;
    mark.limit = is_fatal ? Limit::fatal : Limit::settling;
    return;
  }
}

std::vector<RuleId> Summarizer::sure_rules(RoleId role) const {
  std::vector<RuleId> found;
  using enum Trigger;
  for (const Trigger on : {round_start, round_end, turn_start, turn_end}) {
    if (!is_game_event(on) && (role == no_role || runs_on_ticks())) break;
    for (const Listening& it : listeners(channel(on), role)) {
      if (it.times.least > 0) insert(found, it.rule);
    }
  }
  return found;
}

bool Summarizer::reads(RuleId rule, Counter counter) const {
  const Footprint& footprint = footprints_[rule];
  if (counter.kind == Counter::Kind::value) return footprint.values_read[counter.id];
  if (counter.kind == Counter::Kind::pile) return footprint.piles_read[counter.id];
  return footprint.reads.has(Fact::round);
}

void Summarizer::find_checked_limit(Counter counter, Mark& mark) {
  const auto checks = [&](RoleId role) {
    AbstractContext context = context_of(role, Occasion::turn_end);
    context.known[counter] = mark.past();
    const std::optional<Expr> ending = rules_.end.condition;
    if (role != no_role && !runs_on_ticks() && ending && in(context)(*ending).holds()) return true;
    const std::vector<RuleId> rules = sure_rules(role);
    return any_of(rules, [&](RuleId rule) {
      return reads(rule, counter) && brings_back(counter, mark, rule, role);
    });
  };
  for (Roles& checkers : possible_checkers(counter, false)) {
    if (!all_of(checkers, checks)) continue;
    mark.limit = Limit::each_round;
    mark.checkers = std::move(checkers);
    return;
  }
}

/// For rules that grow harsher as a counter rises, such as `damage round - 10`.
void Summarizer::add_readers(std::map<Counter, std::vector<Mark>>& marks) {
  constexpr std::size_t most_marks = 48;
  for (const auto& [counter, start] : starts_) {
    const Range usual = possible_.range(counter);
    const bool is_of_unit =
        counter.scope == Scope::actor && possible_.kind(counter.holder).is_unit();
    if (falling_.count(counter) != 0 || is_of_unit || usual == start) continue;
    std::vector<Mark>& own = marks[counter];
    for (const Roles& checkers : possible_checkers(counter, false)) {
      for (const RuleId rule : sure_rules(checkers.front())) {
        // A rule whose `if` never holds is never called.
        const auto runs_it = [&](RoleId role) {
          const AbstractContext context = context_of(rule, role, {});
          return includes(sure_rules(role), rule) &&
                 in(context)(rules_.rules[rule].condition).may_hold();
        };
        if (!reads(rule, counter) || period_of(rule) > 0 || !all_of(checkers, runs_it)) continue;
        std::vector<std::int32_t> numbers{16, 64, 1'024, 65'536};
        for (const Mark& mark : own) {
          if (!mark.is_floor) insert(numbers, mark.number);
        }
        for (const std::int32_t number : numbers) {
          if (number > usual.most || own.size() > most_marks) break;
          const auto is_plain = [&](const Mark& it) { return it.number == number && !it.is_floor; };
          if (none_of(own, is_plain)) own.push_back({number});
          own.push_back({number, false, Limit::each_round, checkers, rule});
        }
      }
    }
  }
}

/// Splits the start of a rule by how high each counter is that it is a reader of.
Paths Summarizer::read_counters(Path path, RuleId rule) {
  const RoleId self = path.context.self;
  Paths paths{std::move(path)};
  for (const auto& [counter, marks] : marks_) {
    for (const Mark& mark : marks) {
      if (mark.reader != rule || !includes(mark.checkers, self)) continue;
      for (Path& low : std::exchange(paths, {})) {
        const Range range = in(low.context)(counter);
        Path high = low;
        count_recovery(high, counter, mark);
        if (!(low.context.known[counter] = range & mark.short_of()).empty()) gather(paths, {low});
        if (!(high.context.known[counter] = range & mark.past()).empty()) gather(paths, {high});
      }
    }
  }
  return paths;
}

const Mark* Summarizer::limit_at(Counter counter, std::int32_t number) const {
  const auto marks = marks_.find(counter);
  if (marks == marks_.end()) return nullptr;
  for (const Mark& mark : marks->second) {
    if (mark.number == number && mark.is_floor && mark.limit != Limit::none) return &mark;
  }
  return nullptr;
}

bool Summarizer::overstep(Path& path, Counter counter, const Mark& mark) {
  if (mark.limit == Limit::none || mark.limit == Limit::fatal) return mark.limit == Limit::none;
  const Occasion occasion = is_a_way_out(counter, mark) ? path.context.occasion : Occasion::any;
  const std::size_t before = draft_.ledger.quantities.size();
  const QuantityId allowed =
      quantity(Key("overstep", counter, mark, occasion, path.permit), {kind_for(mark)});
  if (allowed == before)
    draft_.oversteps.push_back({counter, mark, occasion, allowed, path.permit});
  path.add(allowed, -1);
  return true;
}

void Summarizer::count_recovery(Path& path, Counter counter, const Mark& mark) {
  if (mark.limit == Limit::none || mark.limit == Limit::fatal) return;
  const Occasion occasion = is_a_way_out(counter, mark) ? path.context.occasion : Occasion::any;
  const std::size_t before = draft_.ledger.quantities.size();
  const std::string_view gain = mark.reader != no_id                  ? ""
                                : counter.kind == Counter::Kind::pile ? "puts cards into the {}"
                                : mark.is_floor                       ? "raises {}"
                                                                      : "lowers {}";
  const QuantityId given =
      quantity(Key("recovery", counter, mark, occasion), {kind_for(mark), counter, 0, 0, gain});
  if (given == before) draft_.recoveries.push_back({counter, mark, occasion, given});
  path.add(given, 1);
}

void Summarizer::count_unchecked(Path& path, RoleId checker) {
  count_recovery_if(path, [&](Counter /*counter*/, const Mark& mark) {
    return includes(mark.checkers, checker);
  });
}

/// A recovery covers every overstep of its limit in one round, or in two where it can come later.
void Summarizer::write_recoveries() {
  if (draft_.oversteps.empty()) return;
  std::vector<Quantity>& quantities = draft_.ledger.quantities;
  std::vector<std::vector<std::size_t>> callers(quantities.size());
  std::vector<Amount> most_a_step(quantities.size());
  for (std::size_t at = 0; at < draft_.ledger.steps.size(); ++at) {
    for (const auto [id, most] : draft_.ledger.steps[at].changes) {
      if (most > 0) callers[id].push_back(at);
      most_a_step[id] = std::max(most_a_step[id], -most);
    }
  }
  std::multimap<Key, std::pair<const Overstep*, Amount>> covered;
  for (const Overstep& it : draft_.oversteps) {
    const bool waits = it.mark.limit == Limit::each_round;
    // A boost may be taken back in the round after the one that it is counted in.
    const Amount rounds = (waits ? 2 : 1) * (possible_.uses(Verb::boost) ? 2 : 1);
    const Amount runs = it.permit ? most_a_round(*it.permit, callers) : unbounded;
    const Amount count = times(times(runs, most_a_step[it.allowance]), rounds);
    if (waits) quantities[it.allowance].start = count;
    covered.emplace(Key("", it.counter, it.mark), std::pair(&it, count));
  }
  for (const Overstep& given : draft_.recoveries) {
    Path path{.changes = {{given.allowance, -1}}};
    const Key limit("", given.counter, given.mark);
    for (auto [it, end] = covered.equal_range(limit); it != end; ++it) {
      const auto [overstep, count] = it->second;
      if (given.occasion == overstep->occasion || given.occasion == Occasion::any ||
          overstep->occasion == Occasion::any) {
        path.add(overstep->allowance, count);
      }
    }
    write_step(path, false);
  }
}

Amount Summarizer::most_a_round(QuantityId permit,
                                const std::vector<std::vector<std::size_t>>& callers) {
  // It is unbounded while it is being worked out, which is the answer if it calls itself.
  const auto [entry, is_new] = draft_.most_a_round.try_emplace(permit, unbounded);
  if (!is_new) return entry->second;
  std::map<std::optional<QuantityId>, Amount> by_caller;
  for (const std::size_t step : callers[permit]) {
    Amount& most = by_caller[draft_.permits[step]];
    for (const Change change : draft_.ledger.steps[step].changes) {
      if (change.quantity == permit) most = std::max(most, change.most);
    }
  }
  Amount total = draft_.ledger.quantities[permit].start;
  for (const auto& [caller, most] : by_caller)
    total = plus(total, times(most, caller ? most_a_round(*caller, callers) : unbounded));
  return draft_.most_a_round[permit] = total;
}

}  // namespace attrition::engine::proof

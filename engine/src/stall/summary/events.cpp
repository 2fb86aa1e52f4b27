#include "document/algorithms.hpp"
#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {
namespace {

/// On an event of the whole game, such a rule runs once, with no `self`.
bool runs_for_no_actor(const Rule& rule) {
  const Origin::Kind owner = rule.owner.kind;
  return (owner == Origin::Kind::none || owner == Origin::Kind::mechanic) && !rule.who;
}

}  // namespace

/// For an event of the whole game, `subject` is the listener: nobody, or each role in turn.
std::vector<Summarizer::Listening> Summarizer::listeners(Channel heard, RoleId subject) const {
  using Owner = Origin::Kind;
  std::vector<Listening> found;
  for (const RuleId id : by_channel_[heard]) {
    const Rule& rule = rules_.rules[id];

    const bool is_of_game = rule.on == Trigger::threshold
                                ? rules_.scope(rule.threshold.value) == Scope::game
                                : is_game_event(rule.on);
    const bool is_for_nobody = is_of_game && runs_for_no_actor(rule);
    effort_.spend(1);
    if (subject == no_role || is_for_nobody) {
      if (subject == no_role && is_for_nobody) found.push_back({id, no_role, once});
      if (rule.owner.kind == Owner::delay)
        found.push_back({id, no_role, Times::up_to(limits::delays)});
      continue;
    }

    const bool looks_on = rule.of && !is_of_game;
    for (const RoleId self : looks_on ? possible_.everyone() : Roles{subject}) {
      const Range attends = possible_.in_set(rule.who.value_or(everybody), self);
      Times count{attends.least, attends.most};
      if (rule.owner.kind == Owner::actor) {
        if (possible_.role_names()[self].kind != rule.owner.id) continue;
        if (possible_.uses(Verb::silence)) count.least = 0;
      } else if (rule.owner.kind == Owner::card) {
        const auto is_in = [&](Pile pile) {
          return includes(possible_.kinds_in(Counter::of(self, pile)), rule.owner.id);
        };
        if (!is_in(Pile::active) && !is_in(Pile::equipped)) continue;
        count = Times::up_to(count.most * possible_.most_copies(self, rule.owner.id));
      } else if (rule.owner.kind == Owner::keyword) {
        // Its bearer may have it, and so may each of that actor's cards in play.
        Amount bearers = possible_.has(Flag::has_keyword, self, rule.owner.id) ? 1 : 0;
        for (const Pile pile : {Pile::active, Pile::equipped}) {
          for (const CardId card : possible_.kinds_in(Counter::of(self, pile))) {
            const std::vector<RuleId>& own = rules_.cards[card].rules;
            bearers += std::count(own.begin(), own.end(), id) * possible_.most_copies(self, card);
          }
        }
        count = Times::up_to(count.most * bearers);
      } else if (rule.owner.kind == Owner::delay) {
        count = Times::up_to(limits::delays);
      }
      if (looks_on) {
        const AbstractContext context = context_of(self, Occasion::any);
        if (!includes(in(context)(*rule.of).possible, subject)) continue;
        count = Times::up_to(count.most * (possible_.most_alive(self) + 1));
      }
      if (count.most > 0) found.push_back({id, self, count});
    }
  }
  return found;
}

void Summarizer::fire(Path& path, Trigger on, RoleId subject, Times times, EventDetails details) {
  const std::vector<RuleId>& rules = by_channel_[channel(on)];
  if (rules.empty()) return;
  if (!channel_reads_[channel(on)].has(Fact::card)) details.card.reset();
  if (!channel_reads_[channel(on)].has(Fact::kind)) details.kinds.reset();
  const Occasion occasion = path.context.occasion;
  const auto ways = [this, on, subject, occasion, details](Path way) {
    for (const auto [rule, self, count] : listeners(channel(on), subject)) {
      const AbstractContext context = context_of(rule, self, details);
      if (in(context)(rules_.rules[rule].condition).may_hold())
        call(way, rule_routine(rule, self, occasion, details), count);
    }
    return Paths{way};
  };
  const Key key("event", on, subject, occasion, details.card, details.kinds, details.has_no_target);
  call(path, routine(key, ways, gain_of_events()), times);
}

void Summarizer::announce(Path& path, Trigger on, Times times) {
  fire(path, on, no_role, times);
  for (const RoleId role : possible_.everyone())
    fire(path, on, role, Times::up_to(times.most * possible_.most_alive(role)));
}

void Summarizer::cross_thresholds(Path& path, Counter counter, const Shift& shift) {
  if (counter.kind != Counter::Kind::value || by_channel_[channel(counter.value())].empty()) return;
  const Roles subjects =
      counter.scope == Scope::actor ? Roles{counter.holder}
      : counter.scope == Scope::side
          ? possible_.roles_on(only_side(static_cast<SideId>(counter.holder)), true)
          : possible_.anyone_or_nobody();
  for (const RoleId subject : subjects) {
    const bool all_hear = counter.scope == Scope::game && subject != no_role;
    for (const auto [rule, self, count] : listeners(channel(counter.value()), subject)) {
      const auto& [value, comparison, written] = rules_.rules[rule].threshold;
      const Range bound = rules_.rules[rule].of ? range_of(code_, written) : key_of(self, written);
      const bool needs_rise = comparison == Op::at_least || comparison == Op::greater;
      const bool needs_fall = comparison == Op::at_most || comparison == Op::less;
      if (bound.is_exact() && !needs_fall)
        note_mark(counter, bound.least + (comparison == Op::greater ? 1 : 0), false);
      if (bound.is_exact() && !needs_rise)
        note_mark(counter, bound.least - (comparison == Op::less ? 1 : 0), true);
      if (((shift.by.most > 0 && !needs_fall) || (shift.by.least < 0 && !needs_rise)) &&
          range_of(comparison, shift.after, bound).may_hold() &&
          !range_of(comparison, shift.before, bound).holds()) {
        call(path, rule_routine(rule, self, path.context.occasion),
             Times::up_to(count.most * (all_hear ? possible_.most_alive(subject) : 1)));
      }
    }
  }
}

AbstractContext Summarizer::context_of(RuleId id, RoleId self, const EventDetails& details) const {
  const Rule& rule = rules_.rules[id];
  AbstractContext context = context_of(self, Occasion::any);
  context.origin = {Origin::Kind::rule, id};
  const bool waits = !is_modifier(rule.on) && rule.on != Trigger::playing;
  context.cause = waits ? AbstractContext::Cause::queued : AbstractContext::Cause::nested;
  // These events can come to an actor that is already out.
  const bool of_dungeon = rule.owner.kind == Origin::Kind::dungeon;
  if (EnumSet{Trigger::out, Trigger::lost, Trigger::discarded, Trigger::dealing}.has(rule.on) ||
      of_dungeon)
    context.self_lives = false;
  if (rule.of || of_dungeon) context.subject = possible_.anyone_or_nobody();
  if (of_dungeon) context.source = {no_role};
  if (rule.owner.kind == Origin::Kind::delay) {
    context.source = context.subject = possible_.anyone_or_nobody();
    return context;
  }
  if (rule.owner.kind == Origin::Kind::card) context.this_copy = rule.owner.id;
  if (details.card) context.card = {*details.card};
  context.kinds = details.kinds;
  if (details.has_no_target) context.target = {no_role};
  if (rule.on == Trigger::damaged || rule.on == Trigger::healed || rule.on == Trigger::play)
    context.amount = not_negative;
  context.self_has_played = rule.on == Trigger::play && !rule.of && !rules_.plan.answers_hits &&
                            !rules_.plan.answers_plays;
  return context;
}

Routine Summarizer::rule_routine(RuleId id, RoleId self, Occasion occasion, EventDetails details) {
  if (!footprints_[id].reads.has(Fact::card)) details.card.reset();
  if (!footprints_[id].reads.has(Fact::kind)) details.kinds.reset();
  details.has_no_target &= footprints_[id].reads.has(Fact::target);
  const auto ways = [this, id, self, occasion, details](Path way) {
    way.context = context_of(id, self, details);
    way.context.occasion = occasion;
    way.is_round_rule = is_of_round(id);
    Paths all;
    for (Path& start : read_counters(std::move(way), id)) {
      for (Path& done : run_rule(std::move(start), id)) all.push_back(std::move(done));
    }
    return all;
  };
  const Key key("rule", id, self, occasion, details.card, details.kinds, details.has_no_target);
  return routine(key, ways, gain_of_events());
}

Paths Summarizer::run_rule(Path path, RuleId id) {
  const Rule& rule = rules_.rules[id];
  const RoleId self = path.context.self;
  // A `once` is never found spent if all that it can do is end the game.
  bool may_be_spent = rule.once;
  if (rule.once && is_whole_game()) {
    const std::optional<Trial> trial = std::exchange(trial_, {});
    may_be_spent = !run({{.context = context_of(id, self, {})}}, rule.effect).empty();
    trial_ = trial;
  }
  Paths ways;
  const int period = is_whole_game() ? period_of(id) : 0;
  if (Path idle = path; may_be_spent || assume(idle.context, rule.condition, false)) {
    if (period > 0) idle.add(rounds_to_wait(id, self), -1);
    ways.push_back(std::move(idle));
  }
  if (!assume(path.context, rule.condition)) return ways;
  if (period > 0) path.add(rounds_to_wait(id, self), period - 1);

  if (rule.once) path.add(once_left(id, self), -1);
  if (is_modifier(rule.on) && is_whole_game()) path.add(hit_reduction(Key("modified", id)), 1);
  if (self != no_role &&
      (rule.owner.kind == Origin::Kind::card || rule.owner.kind == Origin::Kind::keyword))
    spend_charge(path, id);
  for (Path& done : run({std::move(path)}, rule.effect)) ways.push_back(std::move(done));
  return ways;
}

QuantityId Summarizer::once_left(RuleId rule, RoleId self) {
  return quantity(Key("once", rule, self),
                  {.kind = Quantity::Kind::allowance, .start = self == no_role ? 1 : 0});
}

int Summarizer::period_of(RuleId id) const {
  using Owner = Origin::Kind;
  const Rule& rule = rules_.rules[id];
  const Term& test = code_.terms[rule.condition.term];
  const Term& remainder = code_.terms[test.left.term];
  const bool is_regular =
      EnumSet{Trigger::round_start, Trigger::round_end, Trigger::beat}.has(rule.on) &&
      EnumSet{Owner::none, Owner::mechanic, Owner::actor}.has(rule.owner.kind) && !rule.once &&
      !has_campaign(rules_) && !possible_.uses(Verb::convert);
  const bool is_periodic = test.op == Op::equal && remainder.op == Op::modulo &&
                           code_.terms[remainder.left.term].op == Op::round &&
                           test.right.is_constant() && remainder.right.is_constant() &&
                           test.right.constant >= 0 &&
                           test.right.constant < remainder.right.constant;
  return is_regular && is_periodic ? remainder.right.constant : 0;
}

QuantityId Summarizer::rounds_to_wait(RuleId rule, RoleId self) {
  return quantity(
      Key("rounds to wait", rule, self),
      {.kind = Quantity::Kind::allowance, .start = self == no_role ? period_of(rule) - 1 : 0});
}

void Summarizer::spend_charge(Path& path, RuleId id) {
  const RoleId self = path.context.self;
  for (const Pile pile : {Pile::active, Pile::equipped}) {
    for (const CardId kind : CardKinds(possible_.kinds_in(Counter::of(self, pile)))) {
      const CardKind& card = rules_.cards[kind];
      const bool has_charges =
          card.charges > 0 || any_of(card.plays, [](const Play& it) { return it.charges > 0; });
      if (has_charges && contains(card.rules, id))
        call(path, route(self, pile, Pile::lost, CardKinds{kind}), maybe);
    }
  }
  const Origin owner = rules_.rules[id].owner;
  if (owner.kind == Origin::Kind::card && counts_charges(owner.id) && path.context.self_lives)
    path.add(charges(owner.id), -1);
  forget(path.context, Forget::what_hits_change);
}

bool Summarizer::is_of_round(RuleId id) const {
  const Rule& rule = rules_.rules[id];

  return runs_for_no_actor(rule) &&
         EnumSet{Trigger::round_start, Trigger::round_end, Trigger::beat}.has(rule.on);
}

}  // namespace attrition::engine::proof

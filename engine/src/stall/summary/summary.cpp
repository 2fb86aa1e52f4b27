#include "stall/summary/summary.hpp"

#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

void Key::add(const AbstractContext& context) {
  for (const Roles* roles : {&context.source, &context.target, &context.subject}) add(*roles);
  add(context.card);
  add(context.amount);
  add(context.kinds);
  add(context.locals);
  add(context.kept);
  numbers_.insert(numbers_.end(),
                  {context.self, context.this_copy, static_cast<int>(context.cause),
                   static_cast<int>(context.occasion), context.self_lives, context.target_lives,
                   context.self_has_played, context.this_is_playing});
}

void Key::add(const Mark& mark) {
  numbers_.insert(numbers_.end(), {mark.number, mark.is_floor, mark.reader});
  add(mark.checkers);
}

Times Times::of(Range range) {
  return {std::clamp(range.least, 0, limits::stored / 2),
          range.most >= limits::stored / 2 ? unbounded : std::max(range.most, 0)};
}

Summarizer::Summarizer(const Ruleset& rules, Effort& effort)
    : rules_(rules),
      code_(rules.code),
      effort_(effort),
      possible_(rules),
      by_channel_(rules.plan.handlers.size()),
      channel_reads_(by_channel_.size()) {
  using enum Value;
  for (const Value value :
       {hp, max_hp, armor, strength, spirit, speed, fatigue, bleeding, reshuffles}) {
    changed_by_hits_.set(static_cast<int>(value));
  }
  for (RuleId id = 0; const Rule& rule : rules.rules) {
    Footprint& footprint = footprints_.emplace_back(footprint_of(code_, rule.effect));
    footprint.add(code_, rule.condition);
    if (is_modifier(rule.on)) changed_by_hits_ |= footprint.values_written;
    if (rule.owner.kind != Origin::Kind::dungeon) {
      const Channel heard =
          rule.on == Trigger::beat ? channel(Trigger::round_end) : rules.plan.rules[id].channel;
      by_channel_[heard].push_back(id);
      channel_reads_[heard] |= footprint.reads;
    }
    ++id;
  }
  // A summon can take back the boosts of the fallen, and a reaction can do anything.
  for (const Statement& statement : code_.statements) {
    if (statement.verb == Verb::boost) changed_by_hits_.set(static_cast<int>(statement.value));
  }
  if (rules.plan.answers_hits) changed_by_hits_.set();
}

std::optional<Summary> Summarizer::summarize(const Ceilings& ceilings) {
  do {
    noted_marks_.clear();
    write_ledger(Span::round);
  } while (possible_.has_grown() && effort_.left > 0);
  possible_.settle();
  marks_ = noted_marks_;

  Summary summary{.round = write_ledger(Span::round)};
  span_ = Span::game;
  for (const auto& [counter, most] : ceilings) possible_.lower_ceiling(counter, most);
  find_empty_hand_ending();
  find_limits();
  if (const std::optional<std::int32_t> last = find_last_round()) {
    // A round in which the party comes home is never finished, so it ends no campaign.
    const bool is_sure = !has_campaign(rules_);
    std::vector<Mark>& marks = marks_[Counter{}];
    std::erase_if(marks, [&](const Mark& mark) { return mark.number >= *last && !mark.is_floor; });
    marks.push_back({*last, false, is_sure ? Mark::Limit::fatal : Mark::Limit::each_round});
    if (is_sure) summary.last_round = last;
  }
  summary.game = write_ledger(Span::game);
  summary.gains = draft_.gains;
  return effort_.left > 0 ? std::optional(std::move(summary)) : std::nullopt;
}

Ledger Summarizer::write_ledger(Span span) {
  span_ = span;
  draft_ = {};
  write_start();
  // Roles that come to light are written in the same pass, so that a chain of summons takes one.
  for (std::size_t next = 0; next < possible_.everyone().size(); finish_routines())
    write_role(possible_.everyone()[next++]);
  write_round();
  write_refills();
  write_auras();
  finish_routines();
  write_recoveries();
  draft_.ledger.roles = possible_.role_names();
  return draft_.ledger;
}

void Summarizer::finish_routines() {
  for (; !draft_.unwritten.empty() && effort_.left > 0; draft_.unwritten.pop_front()) {
    const auto [called, ways] = std::move(draft_.unwritten.front());
    write_steps(
        ways({.changes = {{called.permit, -1}, {called.duty, 1}}, .permit = called.permit}));
  }
}

QuantityId Summarizer::quantity(Key key, const Quantity& model) {
  effort_.spend(2);
  std::vector<Quantity>& all = draft_.ledger.quantities;
  const auto [entry, is_new] =
      draft_.quantities.try_emplace(std::move(key), static_cast<QuantityId>(all.size()));
  if (is_new) all.push_back(model);
  return entry->second;
}

QuantityId Summarizer::allowance(Key key, std::string_view gain) {
  return quantity(std::move(key), {.kind = Quantity::Kind::allowance, .gain = gain});
}

QuantityId Summarizer::duty(Key key) {
  return quantity(std::move(key), {.kind = Quantity::Kind::duty});
}

Routine Summarizer::routine(Key key, Ways ways, std::string_view gain, Counter named) {
  std::vector<Quantity>& all = draft_.ledger.quantities;
  const std::size_t before = all.size();
  const QuantityId permit = quantity(std::move(key), {.counter = named, .gain = gain});
  const Routine made{permit, permit + 1};
  if (all.size() > before) {
    all.push_back({.kind = Quantity::Kind::duty, .counter = named, .gain = gain});
    if (ways) draft_.unwritten.emplace_back(made, std::move(ways));
  }
  return made;
}

void Summarizer::call(Path& path, Routine called, Times times) const {
  path.add(called.permit, times.most);
  if (is_whole_game()) path.add(called.duty, -times.least);
}

void Summarizer::call_surely(Path& path, Routine called, Amount least, Amount most) {
  path.add(called.permit, most);
  path.add(called.duty, -least);
}

void Summarizer::write_steps(const Paths& paths) {
  for (const Path& path : paths) write_step(path, !is_whole_game());
}

void Summarizer::write_step(const Path& path, bool must_stop) {
  Step& step = draft_.ledger.steps.emplace_back();
  step.origin = path.context.origin;
  step.must_stop = must_stop;
  for (const auto& [id, most] : path.changes) {
    if (most != 0) step.changes.push_back({id, most});
  }
  draft_.permits.push_back(path.permit);
  effort_.spend(8 + step.changes.size());
}

void Summarizer::break_step(Path& path) {
  // By the end of a round nothing is left half done.
  if (is_whole_game()) return;
  const QuantityId rest = quantity(Key("rest of step", draft_.ledger.steps.size()), {});
  path.add(rest, 1);
  write_step(path, true);
  path.changes = {{rest, -1}};
}

void Summarizer::join(AbstractContext& context, const AbstractContext& other) {
  const auto join_ranges = [](auto& ranges, const auto& others) {
    std::erase_if(ranges, [&](const auto& entry) { return others.count(entry.first) == 0; });
    for (auto& [key, range] : ranges) range = range | others.at(key);
  };
  join_ranges(context.known, other.known);
  join_ranges(context.locals, other.locals);
  if (context.kept != other.kept) context.kept.clear();
  context.target = joined(context.target, other.target);
  context.card =
      context.card && other.card ? std::optional(joined(*context.card, *other.card)) : std::nullopt;
  context.amount = context.amount | other.amount;
  context.target_lives &= other.target_lives;
  context.this_is_playing &= other.this_is_playing;
}

void Summarizer::gather(Paths& paths, Paths more) {
  constexpr std::size_t most_paths = 16;
  for (Path& path : more) {
    const auto is_alike = [&](const Path& it) {
      return it.changes == path.changes && it.context.known == path.context.known;
    };
    auto kept = std::find_if(paths.begin(), paths.end(), is_alike);
    if (kept == paths.end() && paths.size() < most_paths) {
      paths.push_back(std::move(path));
      continue;
    }
    if (kept == paths.end()) --kept;
    join(kept->context, path.context);
    if (kept->destination != path.destination) kept->destination.reset();
    for (const auto& [id, most] : path.changes) kept->changes.try_emplace(id, 0);
    for (auto& [id, most] : kept->changes) most = std::max(most, path.changes[id]);
  }
}

AbstractContext Summarizer::context_of(RoleId self, Occasion occasion) const {
  // A unit can be taken off the table, or change sides, in the middle of anything.
  const bool may_leave =
      self == no_role || (possible_.kind(self).is_unit() &&
                          (possible_.uses(Verb::dismiss) || possible_.uses(Verb::convert)));
  return {.self = self,
          .source = {self},
          .target = possible_.anyone_or_nobody(),
          .subject = {self},
          .occasion = occasion,
          .self_lives = !may_leave};
}

Range Summarizer::key_of(RoleId role, Expr key) const {
  if (key.is_constant()) return Range::just(key.constant);
  const AbstractContext context = context_of(role, Occasion::any);
  return in(context)(key);
}

std::optional<Summary> summarize(const Ruleset& rules, const Ceilings& ceilings, Effort& effort) {
  return Summarizer(rules, effort).summarize(ceilings);
}

}  // namespace attrition::engine::proof

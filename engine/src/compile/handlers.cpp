#include <algorithm>
#include <utility>

#include "compile/passes.hpp"
#include "document/algorithms.hpp"
#include "ruleset/sorting.hpp"

namespace attrition::engine {
namespace {

static_assert(trigger_count + value_count + limits::tracks <= 128, "Plan::heard is too short");

/// The numbers that stand in this comparison to `bound`.
Interval interval_of(Op comparison, std::int32_t bound) {
  switch (comparison) {
    case Op::equal: return Interval::between(bound, bound);
    case Op::unequal: return Interval::between(bound + 1, bound - 1);
    case Op::less: return Interval::between(INT32_MIN, bound - 1);
    case Op::at_most: return Interval::between(INT32_MIN, bound);
    case Op::greater: return Interval::between(bound + 1, INT32_MAX);
    default: return Interval::between(bound, INT32_MAX);
  }
}

void listen(Plan& plan, const Rule& rule, RuleId id, Channel to) {
  if (rule.owner.kind == Origin::Kind::dungeon) return;  // The expedition queues it.
  Handlers& handlers = plan.handlers[to];
  plan.heard[to] = true;
  switch (rule.owner.kind) {
    case Origin::Kind::actor: handlers.actors = true; break;
    case Origin::Kind::card: handlers.cards = true; break;
    case Origin::Kind::delay: handlers.delays = true; break;
    case Origin::Kind::keyword:
      handlers.actors = handlers.cards = true;
      handlers.of_keywords.push_back(id);
      break;
    default: return handlers.common.push_back(id);
  }
  handlers.hears_others |= rule.of.has_value();
}

void find_thresholds(const Design& rules, Plan& plan) {
  for (const Rule& rule : rules.rules) {
    if (rule.on != Trigger::threshold) continue;
    const auto& [value, comparison, bound] = rule.threshold;
    plan.handlers[channel(value)].thresholds.push_back(interval_of(comparison, bound.constant));
  }
  for (const Rule& rule : rules.rules) {
    if (!rule.threshold.bound.is_constant())
      plan.handlers[channel(rule.threshold.value)].thresholds.clear();
  }
}

/// The longest stretch of a value's numbers in which none of its thresholds holds.
Interval quiet_range_of(const ValuePlan& value, const std::vector<Interval>& thresholds) {
  constexpr Interval nowhere = Interval::between(INT32_MIN, INT32_MIN);
  const std::int32_t min = value.has_fixed_bounds ? value.min : -limits::stored;
  const std::int32_t max = value.has_fixed_bounds ? value.max : limits::stored;
  std::vector<std::int32_t> edges{min, max + 1};
  for (const Interval threshold : thresholds) {
    for (const std::uint32_t edge : {threshold.low, threshold.low + threshold.span + 1})
      edges.push_back(std::clamp(static_cast<std::int32_t>(edge), min, max + 1));
  }
  sort_range(edges.begin(), edges.end());

  Interval quiet_range = nowhere;
  for (std::size_t at = 1; at < edges.size() && !thresholds.empty(); ++at) {
    const Interval stretch = Interval::between(edges[at - 1], edges[at] - 1);
    const auto holds = [&](Interval threshold) { return threshold.has(edges[at - 1]); };
    if (edges[at] > edges[at - 1] && stretch.span >= quiet_range.span &&
        none_of(thresholds, holds)) {
      quiet_range = stretch;
    }
  }
  return quiet_range;
}

void form_batches(Plan& plan, std::vector<RuleId>& common) {
  for (std::size_t index = common.size(); index-- > 1;) {
    RulePlan& ahead = plan.rules[common[index - 1]];
    const RulePlan& behind = plan.rules[common[index]];
    if (ahead.who != behind.who || ahead.of || behind.of) continue;
    ahead.next = common[index];
    ahead.batch += behind.batch;
    common.erase(common.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

}  // namespace

void plan_handlers(Ruleset& rules, Assembler& assembler) {
  Plan& plan = rules.plan;
  plan.handlers.resize(trigger_count + value_count + rules.tracks.size());

  for (RuleId id = 0; const Rule& rule : rules.rules) {
    std::vector<Fragment> conditions;
    assembler.add_conditions(rule.condition, conditions);

    RulePlan& own = plan.rules.emplace_back();
    own.condition = assembler.check(std::move(conditions));
    if (rule.once) own.once_bit = plan.capacity.once_rules++;
    own.who = rule.who.value_or(everybody);
    own.has_who = rule.who.has_value();
    own.mode = rule.mode;
    own.channel = rule.on == Trigger::threshold ? channel(rule.threshold.value) : channel(rule.on);
    if (rule.of) own.of = plan.program[*rule.of];
    own.effect = routine_of(rules, rule.effect);

    listen(plan, rule, id, own.channel);
    if (rule.on == Trigger::beat) listen(plan, rule, id, channel(Trigger::round_end));
    ++id;
  }

  find_thresholds(rules, plan);
  for (Channel of = trigger_count; ValuePlan & value : plan.values) {
    if (plan.heard[of]) value.quiet_range = quiet_range_of(value, plan.handlers[of].thresholds);
    ++of;
  }
  for (int index = 0; index < trigger_count; ++index) {
    if (trigger_kind(static_cast<Trigger>(index)) == TriggerKind::actor)
      form_batches(plan, plan.handlers[index].common);
  }
}

}  // namespace attrition::engine

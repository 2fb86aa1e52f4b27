#include "compile/short_cuts.hpp"

#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

void fix_bounds(const Track& track, TrackPlan& plan) {
  plan.min = saturate(track.min.constant, limits::stored);
  plan.max = saturate(track.max.constant, limits::stored);
  plan.has_fixed_bounds =
      track.min.is_constant() && track.max.is_constant() && plan.min <= plan.max;
  plan.starts_at_zero =
      plan.has_fixed_bounds && track.start.is(0) && plan.min <= 0 && plan.max >= 0;
}

void fix_thresholds(const Ruleset& rules, Plan& plan) {
  for (const Rule& rule : rules.rules) {
    if (rule.on != Trigger::threshold) continue;
    const auto& [value, comparison, bound] = rule.threshold;
    plan.audiences[channel(value)].thresholds.push_back(Interval::of(comparison, bound.constant));
  }
  for (const Rule& rule : rules.rules) {
    if (!rule.threshold.bound.is_constant())
      plan.audiences[channel(rule.threshold.value)].thresholds.clear();
  }
}

/// For one of an actor's events that is queued.
void form_companies(const Ruleset& rules, Plan& plan, std::vector<RuleId>& common) {
  for (std::size_t index = common.size(); index-- > 1;) {
    const Rule& ahead = rules.rules[common[index - 1]];
    const Rule& behind = rules.rules[common[index]];
    if (ahead.who != behind.who || ahead.of || behind.of) continue;
    plan.rules[common[index - 1]].next = common[index];
    plan.rules[common[index - 1]].company += plan.rules[common[index]].company;
    common.erase(common.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

}  // namespace

void find_short_cuts(const Ruleset& rules, Plan& plan) {
  for (std::size_t index = 0; index < rules.tracks.size(); ++index) {
    fix_bounds(rules.tracks[index], plan.tracks[index]);
  }
  fix_thresholds(rules, plan);
  for (std::size_t id = 0; id < rules.rules.size(); ++id) {
    plan.rules[id].guard = guard_of(rules, plan, rules.rules[id].condition);
  }
  for (Channel on = channel(Trigger::turn_start); on < channel(Trigger::dealing); ++on) {
    form_companies(rules, plan, plan.audiences[on].common);
  }
  for (std::size_t id = 0; id < rules.cards.size(); ++id) {
    const CardKind& card = rules.cards[id];
    if (card.plays.size() == 1 && !card.karta)
      plan.card_terms[id] = fixed_terms_of(rules, plan, card.plays.front());
  }
  for (std::size_t id = 0; id < rules.abilities.size(); ++id) {
    plan.ability_terms[id] = fixed_terms_of(rules, plan, rules.abilities[id].play);
  }
  plan.formulas = write_formulas(rules, plan);
  plan.flat = flatten(rules, plan.capacity.copies > 0);
}

}  // namespace attrition::engine

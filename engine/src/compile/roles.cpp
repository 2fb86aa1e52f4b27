#include <algorithm>

#include "compile/passes.hpp"
#include "document/algorithms.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

/// Narrows `quiet` to numbers for which `test` fails. It keeps the part around 0, which is the
/// usual number behind a condition such as `poisoned`. False if the test holds at 0.
bool keep_out(Interval& quiet, Interval test) {
  if (test.has(0)) return false;
  const auto first = static_cast<std::int32_t>(quiet.low);
  const auto last = static_cast<std::int32_t>(quiet.low + quiet.span);
  const Interval fails = test.complement();
  // Each end of `fails` bounds it only if it lies on its own side of 0.
  const auto from = static_cast<std::int32_t>(fails.low);
  const auto to = static_cast<std::int32_t>(fails.low + fails.span);
  quiet = Interval::between(from <= 0 ? std::max(first, from) : first,
                            to >= 0 ? std::min(last, to) : last);
  return true;
}

Role::IdleTests idle_tests_of(const Plan& plan, const Role& role, Trigger on) {
  constexpr Role::IdleTests unsure{.count = -1};
  if (((role.heard_by_cards | role.heard_by_others) & only_trigger(on)) != 0) return unsure;

  Role::IdleTests idle_tests;
  for (const RuleId first : role.rules_on(on)) {
    for (RuleId id = first; id != no_id; id = plan.rules[id].next) {
      const auto& [test, rest] = plan.rules[id].condition;
      if (rest.is(0)) continue;
      int at = 0;
      while (at < idle_tests.count && (idle_tests.tests[at].place != test.place ||
                                       idle_tests.tests[at].is_games != test.is_games)) {
        ++at;
      }
      if (at == static_cast<int>(idle_tests.tests.size())) return unsure;
      if (at == idle_tests.count) {
        idle_tests.tests[idle_tests.count++] = {Interval::between(INT32_MIN, INT32_MAX), test.place,
                                                test.is_games};
      }
      if (!keep_out(idle_tests.tests[at].interval, test.interval)) return unsure;
    }
  }
  return idle_tests;
}

/// Whether more than a card's being in play decides if a rule applies, or when it runs.
bool comes_and_goes(const Ruleset& rules, const Rule& rule) {
  switch (rule.owner.kind) {
    case Origin::Kind::keyword:
    case Origin::Kind::delay: return true;
    case Origin::Kind::actor: return rules.plan.capacity.extras;  // It may be silenced.
    case Origin::Kind::card: return rule.mode != 0 || rules.timing.in_order_of_play;
    default: return false;
  }
}

std::uint64_t keywords_granting(const Ruleset& rules, AbilityId ability) {
  std::uint64_t keywords = 0;
  for (int id = 0; const Keyword& keyword : rules.keywords) {
    const auto& given = keyword.abilities;
    keywords |= std::uint64_t{contains(given, ability)} << id++;
  }
  return keywords;
}

void find_listeners(const Ruleset& rules, ActorId actor, SideId side, Role& role) {
  const Plan& plan = rules.plan;
  const auto applies = [&](RuleId id) {
    return rules.actor_sets[plan.rules[id].who].has(actor, side);
  };
  for (Channel on = 0; on < trigger_count; ++on) {
    const auto listen = [&](RuleId id) {
      if (plan.rules[id].channel != on || !applies(id)) return;
      role.rules.push_back(id);
      role.heard_by_rules |= only_trigger(static_cast<Trigger>(on));
    };
    for (const RuleId id : plan.handlers[on].common) listen(id);
    for (const RuleId id : rules.actors[actor].rules) listen(id);
    role.first_rule[on + 1] = static_cast<std::uint16_t>(role.rules.size());
  }

  for (const Rule& rule : rules.rules) {
    if (rule.of || comes_and_goes(rules, rule)) role.heard_by_others |= only_trigger(rule.on);
    if (rule.owner.kind == Origin::Kind::card) role.heard_by_cards |= only_trigger(rule.on);
  }
  role.heard_by_rules |= role.heard_by_others;
  role.heard = role.heard_by_rules | role.heard_by_cards;
  for (int on = 0; on < trigger_count && role.heard != 0; ++on)
    role.idle_tests.push_back(idle_tests_of(plan, role, static_cast<Trigger>(on)));
}

Role role_of(const Ruleset& rules, Assembler& assembler, ActorId actor, SideId side) {
  const ActorKind& kind = rules.actors[actor];
  const Known known{actor, side};
  const auto key = [&](Expr expr) { return assembler.number(assembler.fragment(expr, known)); };

  Role role{.min_plays = key(kind.turn.min_plays),
            .max_plays = key(kind.turn.max_plays),
            .commit = key(kind.turn.commit),
            .play_if = rules.plan.shares_play_if ? Number{1} : key(kind.turn.play_if),
            .end_if = key(kind.turn.end_if),
            .target_if = key(kind.turn.target_if),
            .mana_start = key(kind.mana.start),
            .mana_growth = key(kind.mana.growth),
            .mana_max = key(kind.mana.max),
            .draw_per_turn = key(kind.draw.per_turn),
            .hand_limit = key(kind.draw.hand_limit),
            .min_discard = key(kind.rest.min_discard),
            .karta_slots = kind.karta.slots,
            .hand = &rules.plan.hands[rules.plan.hand_of[actor]],
            .clears_up = rules.plan.commits || kind.turn.hold_plays || kind.draw.discard_hand,
            .holds_plays = kind.turn.hold_plays,
            .discards_hand = kind.draw.discard_hand,
            .carries_mana = kind.mana.carry,
            .skips_first_draw = kind.draw.skip_first,
            .starts = track_starts(rules, Scope::actor, actor, side)};
  role.plays_freely = role.play_if.is(1) && role.target_if.is(1);
  find_listeners(rules, actor, side, role);

  for (std::uint32_t index = 0; index < kind.abilities.size(); ++index) {
    const Ability& ability = rules.abilities[kind.abilities[index]];
    const AbilityId id = kind.abilities[index];
    const bool is_own = index + kind.keyword_abilities < kind.abilities.size() &&
                        rules.actor_sets[ability.who].has(actor, side);
    const std::uint64_t keywords = is_own ? 0 : keywords_granting(rules, id);
    if (is_own || keywords != 0)
      role.abilities.push_back(
          {id, index, ability.per_turn, &rules.plan.ability_pages[id], keywords});
  }
  for (std::size_t actor_set = 0; actor_set < rules.actor_sets.size(); ++actor_set) {
    if (rules.actor_sets[actor_set].has(actor, side))
      role.actor_sets.push_back(static_cast<ActorSetId>(actor_set));
  }

  const auto is_in = [&](ActorSetId actor_set) {
    return rules.actor_sets[actor_set].has(actor, side);
  };
  role.has_fixed_income = role.mana_start.is_constant() && role.mana_growth.is_constant() &&
                          role.mana_max.is_constant();
  role.has_only_cards = role.abilities.empty() && !is_in(rules.karta_for) &&
                        !is_in(rules.rest_for) && role.min_plays.is(0) && role.end_if.is(1) &&
                        rules.plan.copies.changes == 0;
  role.is_unit = kind.is_unit();
  return role;
}

}  // namespace

TrackStarts track_starts(const Ruleset& rules, Scope scope, ActorId actor, SideId side) {
  TrackStarts starts;
  for (const Value value : rules.plan[scope].tracks) {
    const Track& track = rules.track(value);
    Expr start = track.start;
    if (scope == Scope::actor) {
      if (!rules.actor_sets[track.who].has(actor, side)) continue;
      for (const TrackStart& own : rules.actors[actor].tracks) {
        if (own.track == value) start = {own.start};
      }
    }

    if (start.is_constant() && track.min.is_constant() && track.max.is_constant()) {
      const std::int32_t number =
          saturate(std::max(std::min(start.constant, track.max.constant), track.min.constant),
                   limits::stored);
      if (number != 0) starts.fixed.push_back({rules.plan[value].place, number});
    } else {
      starts.rolled.push_back({value, start});
    }
  }
  return starts;
}

void plan_roles(Ruleset& rules, Assembler& assembler) {
  const std::size_t sides = rules.sides.size();
  rules.plan.roles.resize(rules.actors.size() * sides);
  for (std::size_t index = 0; index < rules.plan.roles.size(); ++index) {
    const auto actor = static_cast<ActorId>(index / sides);
    const auto side = static_cast<SideId>(index % sides);
    const std::vector<ActorId>& seated = rules.sides[side].actors;
    if (rules.plan.summons || contains(seated, actor))
      rules.plan.roles[index] = role_of(rules, assembler, actor, side);
  }
}

}  // namespace attrition::engine

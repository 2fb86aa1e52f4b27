#include <algorithm>

#include "compile/passes.hpp"
#include "document/algorithms.hpp"
#include "ruleset/hidden_piles.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {

namespace {

bool has_mode_rules(const Design& rules, const CardKind& card) {
  return any_of(card.plays, [](const Play& play) { return play.charges > 0; }) ||
         any_of(card.rules, [&](RuleId id) { return rules.rules[id].mode != 0; });
}

/// Whether `test(const Statement&)` holds in any of a card's effects and rules.
template <class Test>
bool says(const Design& rules, const CardKind& card, Test test) {
  const auto in = [&](Effect effect) { return rules.code.any_statement(effect, test); };
  return any_of(card.plays, [&](const Play& play) { return in(play.effect); }) ||
         any_of(card.rules, [&](RuleId id) { return in(rules.rules[id].effect); });
}

/// Whether its copies can differ, or must be told apart.
bool needs_record(const Design& rules, const CardKind& card) {
  const auto moves_this = [&](const Statement& it) {
    return it.verb == Verb::move && rules.code.moves[it.id].pick == Move::Pick::this_copy;
  };
  const auto changes_or_copies = [](const Statement& it) {
    return it.verb == Verb::change_card || it.verb == Verb::copy;
  };
  return card.charges > 0 || (card.karta && card.karta->shield > 0) || card.is_unit() ||
         card.face_down || card.plays.front().react || has_mode_rules(rules, card) ||
         any_of(card.formulas, [](const Formula& it) { return it.reads_holder; }) ||
         says(rules, card, changes_or_copies) ||
         (!card.rules.empty() && (rules.timing.in_order_of_play || says(rules, card, moves_this)));
}

/// Whether an effect can single out a copy of any card.
bool tells_all_copies_apart(const Ruleset& rules) {
  const Code& code = rules.code;
  const auto singles_out = [&](const Statement& it) {
    return it.verb == Verb::each_card || (it.verb == Verb::copy && it.id == 0) ||
           (it.verb == Verb::change_card && !code.terms[it.id].of_this);
  };
  return rules.plan.remembers_looks || any_of(code.statements, singles_out) ||
         any_of(code.moves, [](const Move& it) { return it.pick == Move::Pick::that_card; });
}

void plan_copies(const Ruleset& rules, Plan& plan) {
  CopyPlan& copies = plan.copies;
  int& count = plan.capacity.copy_numbers;
  copies.values.assign(rules.card_values.size(), -1);
  for (const Statement& statement : rules.code.statements) {
    if (statement.verb != Verb::change_card) continue;
    const Term& number = rules.code.terms[statement.id];
    if (number.op == Op::card_charges) continue;
    int& place = number.op == Op::card_cost ? copies.cost : copies.values[number.id];
    if (place < 0) place = count++;
  }
  copies.changes = count;
  if (rules.timing.in_order_of_play) copies.entered = count++;

  int modes = 0;
  const bool all = tells_all_copies_apart(rules);
  for (const CardKind& card : rules.cards) {
    plan.has_record.push_back(all || needs_record(rules, card));
    for (int mode = 1; const Play& play : card.plays) {
      if (play.charges > 0 && !play.stays) modes = std::max(modes, mode);
      ++mode;
    }
  }
  if (modes > 0) copies.mode_plays = std::exchange(count, count + modes);
}

}  // namespace

void plan_features(Ruleset& rules) {
  Plan& plan = rules.plan;
  Capacity& capacity = plan.capacity;
  const Code& code = rules.code;

  const auto has_auras = [](const auto& bearer) { return !bearer.auras.empty(); };
  plan.has_auras = any_of(rules.actors, has_auras) || any_of(rules.cards, has_auras) ||
                   any_of(rules.keywords, has_auras);
  const auto lowers_max_hp = [](const auto& bearer) {
    return any_of(bearer.auras, [](const Aura& aura) {
      return !aura.raises.back().is_constant() || aura.raises.back().constant < 0;
    });
  };
  plan.auras_lower_max_hp = any_of(rules.actors, lowers_max_hp) ||
                            any_of(rules.cards, lowers_max_hp) ||
                            any_of(rules.keywords, lowers_max_hp);
  plan.answers_plays =
      any_of(rules.rules, [](const Rule& rule) { return rule.on == Trigger::playing; });
  for (const CardKind& card : rules.cards) {
    if (const auto& react = card.plays.front().react)
      (react->on == Trigger::playing ? plan.answers_plays : plan.answers_hits) = true;
    plan.has_face_down |= card.face_down;
    plan.has_mode_rules |= has_mode_rules(rules, card);
  }
  plan.remembers_looks = any_of(code.moves, [](const Move& move) { return move.is_a_look(); });
  plan.passes_unseen =
      any_hidden_way(rules, [](Pile, Pile, bool changes_hands) { return changes_hands; });
  plan.has_phases_or_hooks = rules.dungeon || !rules.phases.empty();
  plan.interrupts =
      code.uses(Verb::choose) || code.uses(Verb::may) || code.uses(Verb::choose_actor);

  if (any_of(code.statements, [](const Statement& it) { return it.until != Until::never; }))
    capacity.boosts = limits::boosts;
  if (!code.delays.empty()) capacity.delays = limits::delays;
  // Each of these can put one effect inside another.
  if (plan.answers_plays || plan.answers_hits || code.uses(Verb::resolve))
    capacity.runs = limits::frames + 2;

  const bool has_units = rules.units != nobody_at_all;
  plan.has_plain_turns = !has_units && rules.phases.empty() && capacity.boosts == 0;
  capacity.extras = has_units || plan.has_auras || capacity.boosts != 0 || capacity.delays != 0 ||
                    code.uses(Verb::silence) || rules.timing.in_order_of_play ||
                    rules.timing.summons_miss_play;
  plan_copies(rules, plan);
}

}  // namespace attrition::engine

#include <algorithm>
#include <array>
#include <utility>

#include "compile/passes.hpp"
#include "document/algorithms.hpp"
#include "ruleset/dungeon.hpp"

namespace attrition::engine {
namespace {

/// Most of a `play_if` is about the card, and is settled here.
void add_play_if(const Ruleset& rules, Assembler& assembler, CardId card, const Play& play,
                 std::vector<Fragment>& terms) {
  if (card == no_id || !rules.plan.shares_play_if) return;
  assembler.add_conditions(rules.actors.front().turn.play_if, terms,
                           {.card = card, .as_kind = play.mode});
}

/// That it can be paid for, and its `if` unless that reads the target.
std::vector<Fragment> conditions_of(Assembler& assembler, const Play& play,
                                    bool has_units = false) {
  std::vector<Fragment> terms{assembler.in_phases(play.phases)};
  for (const auto& [value, amount] : play.pay) {
    if (value == Value::mana && has_units) continue;  // An owner may pay it, with the price.
    // Asking for nothing is never too much, even of a value below 0.
    const Fragment need = assembler.fragment(amount);
    Fragment have = assembler.value(value);
    if (!need.is_constant() || need.constant <= 0)
      have = combine(Op::max, std::move(have), Fragment::of(0));
    terms.push_back(combine(Op::at_least, std::move(have), need));
  }
  if (!play.condition_aims) assembler.add_conditions(play.condition, terms);
  return terms;
}

/// True only if it is the same whoever it is read for.
bool reads_no_actor(const Fragment& fragment) {
  using enum Opcode;
  constexpr std::array impersonal{constant, round,   game_cell, equals,   divide_by, modulo_by,
                                  and_then, or_else, add,       subtract, multiply,  divide,
                                  modulo,   min,     max,       equal};
  return all_of(fragment.code,
                [&](const Instruction& it) { return contains(impersonal, it.opcode); });
}

ServiceTerms service_terms(Assembler& assembler, const Play& play) {
  std::vector<Fragment> common;
  std::vector<Fragment> own;
  for (Fragment& condition : conditions_of(assembler, play))
    (reads_no_actor(condition) ? common : own).push_back(std::move(condition));
  return {assembler.check(std::move(common)), assembler.check(std::move(own))};
}

/// What playing, equipping and using have in common. `card` is `no_id` for an ability.
PlayPlan with_terms(const Ruleset& rules, Assembler& assembler, CardId card, const Play& play) {
  const Program& program = rules.plan.program;
  PlayPlan plan{.aim = play.aim,
                .mode_word = play.mode,
                .cost = program[play.cost],
                .on_target = play.condition_aims ? program[play.condition] : Number{1},
                .effect = routine_of(rules, play.effect)};
  plan.has_fixed_price = plan.cost.is_constant() && !rules.plan.heard[channel(Trigger::paying)];

  for (const auto& [value, amount] : play.pay) {
    plan.pay.push_back({value, program[amount]});
    plan.has_fixed_price &= value != Value::mana;
  }
  plan.has_fixed_price &=
      card == no_id || rules.plan.copies.cost < 0 || !rules.plan.has_record[card];
  std::vector<Fragment> terms = conditions_of(assembler, play, rules.units != nobody_at_all);
  if (card != no_id && rules.cards[card].is_unit()) terms.push_back(assembler.has_place_for_unit());
  add_play_if(rules, assembler, card, play, terms);
  plan.terms = assembler.check(std::move(terms));
  if (plan.has_fixed_price) plan.price = std::max(0, plan.cost.constant);
  plan.has_simple_terms = plan.has_fixed_price && plan.terms.rest.is(1) && plan.on_target.is(1);
  return plan;
}

std::vector<PlayPlan> plays_from_hand(const Ruleset& rules, Assembler& assembler, CardId id) {
  const CardKind& card = rules.cards[id];
  if (card.karta) {
    PlayPlan equip = with_terms(rules, assembler, id, card.plays.front());
    equip.way = PlayPlan::Way::equip;
    equip.aim = Aim::none;
    equip.destination = Pile::equipped;
    equip.effect = {};
    return {equip};
  }

  std::vector<PlayPlan> plans;
  for (const Play& play : card.plays) {
    PlayPlan& plan = plans.emplace_back(with_terms(rules, assembler, id, play));
    plan.mode = static_cast<std::uint8_t>(plans.size() - 1);
    plan.destination = play.stays ? Pile::active : play.lost ? Pile::lost : Pile::discard;
    // Only its kind tells a held card from one that stays, so a kind that can stay is never held.
    plan.can_be_held = !rules.plan.can_stay[id] && !play.lost;
    plan.is_listed = !play.is_only_a_reaction();
  }
  return plans;
}

/// It is free, and its `if` applies only to its target.
PlayPlan sacrifice_of(const Ruleset& rules, Assembler& assembler, CardId card) {
  const Play& play = rules.cards[card].plays.front();
  std::vector<Fragment> conditions{assembler.in_phases(play.phases)};
  add_play_if(rules, assembler, card, play, conditions);
  const Check terms = assembler.check(std::move(conditions));
  return {.terms = terms,
          .aim = play.aim,
          .mode_word = play.mode,
          .destination = Pile::lost,
          .way = PlayPlan::Way::sacrifice,
          .has_simple_terms = !play.condition_aims && terms.rest.is(1),
          .on_target = play.condition_aims ? rules.plan.program[play.condition] : Number{1},
          .effect = routine_of(rules, play.effect)};
}

/// Adds a card's plays to Plan::plays. They are put on pages later.
CardPlays add_plays(const Design& rules, Plan& plan, CardId id, std::vector<PlayPlan> plays) {
  const auto first = static_cast<std::uint32_t>(plan.plays.size());
  for (PlayPlan& play : plays) {
    play.id = id;
    play.has_record = plan.has_record[id];
    play.is_staged = plan.answers_plays || rules.cards[id].face_down;
    play.is_plain = !play.is_staged && play.way == PlayPlan::Way::play && !play.has_record &&
                    play.has_fixed_price && play.pay.empty() && plan.capacity.delays == 0;
    plan.plays.push_back(std::move(play));
  }
  return {.first = first, .count = static_cast<std::uint32_t>(plays.size())};
}

}  // namespace

void plan_plays(Ruleset& rules, Assembler& assembler) {
  Plan& plan = rules.plan;
  plan.shares_play_if = !rules.actors.empty() && all_of(rules.actors, [&](const ActorKind& actor) {
    const Expr first = rules.actors.front().turn.play_if;
    return actor.turn.play_if.term == first.term && actor.turn.play_if.constant == first.constant;
  });

  for (AbilityId id = 0; const Ability& ability : rules.abilities) {
    PlayPlan& use = plan.plays.emplace_back(with_terms(rules, assembler, no_id, ability.play));
    use.id = id++;
    use.way = PlayPlan::Way::use;
  }
  if (rules.dungeon && rules.dungeon->campaign) {
    for (const Service& service : rules.dungeon->campaign->services)
      plan.services.push_back(service_terms(assembler, rules.abilities[service.ability].play));
  }

  for (const CardKind& card : rules.cards) {
    plan.can_stay.push_back(card.is_unit() || card.has_staying_play());
  }
  const auto cards = static_cast<CardId>(rules.cards.size());
  for (CardId id = 0; id < cards; ++id)
    plan.from_hand.push_back(add_plays(rules, plan, id, plays_from_hand(rules, assembler, id)));
  plan.from_equipped.resize(cards);
  for (CardId id = 0; id < cards; ++id) {
    if (rules.cards[id].karta)
      plan.from_equipped[id] = add_plays(rules, plan, id, {sacrifice_of(rules, assembler, id)});
  }
}

}  // namespace attrition::engine

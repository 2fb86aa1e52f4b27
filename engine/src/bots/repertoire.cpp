#include "bots/repertoire.hpp"

#include <algorithm>
#include <span>

#include "state/card_kinds.hpp"

namespace attrition::engine {
namespace {

bool runs_for_nobody(const Ruleset& rules, const Rule& rule) {
  return is_game_event(rule.on) ||
         (rule.on == Trigger::threshold && rules.scope(rule.threshold.value) == Scope::game);
}

bool has_statement(const Code& code, Effect effect, Verb verb, Value value) {
  return code.any_statement(
      effect, [&](const Statement& it) { return it.verb == verb && it.value == value; });
}

/// What raises a track also depends on whatever the track's `gain` reads.
Footprint footprint_with_gains(const Ruleset& rules, Effect effect) {
  Footprint found = footprint_of(rules.code, effect);
  for (const Statement& statement : rules.code.statements_of(effect)) {
    if (statement.verb != Verb::add || !is_track(statement.value)) continue;
    if (const auto& gain = rules.track(statement.value).gain) found.add(rules.code, *gain);
  }
  return found;
}

ValueSet values_read_by(const Ruleset& rules, const Play& play) {
  Footprint found = footprint_with_gains(rules, play.effect);
  found.add(rules.code, play.cost);
  found.add(rules.code, play.condition);
  for (const Payment& payment : play.pay) {
    found.values_read.set(static_cast<int>(payment.value));
    found.add(rules.code, payment.amount);
  }
  return found.values_read;
}

ValueSet values_read_by(const Ruleset& rules, const Rule& rule) {
  Footprint found = footprint_with_gains(rules, rule.effect);
  found.add(rules.code, rule.condition);
  if (rule.of) found.add(rules.code, *rule.of);
  if (rule.on == Trigger::threshold) {
    found.values_read.set(static_cast<int>(rule.threshold.value));
    found.add(rules.code, rule.threshold.bound);
  }
  return found.values_read;
}

/// Whether the event comes round by itself, whatever is played.
bool comes_round(Trigger on) {
  return (is_game_event(on) && on != Trigger::game_start) || on == Trigger::turn_start ||
         on == Trigger::turn_end;
}

}  // namespace

Repertoire::Repertoire(const Game& table) : rules_(table.rules) {
  for (const Slot slot : table.seats()) gather(table, slot);
}

void Repertoire::gather(const Game& table, Slot slot) {
  const std::size_t first = assets_.size();
  int plays = 0;
  const auto hold_play = [&](const Play& play, Card card) {
    assets_.push_back({slot, &play, nullptr, card, 1, values_read_by(rules_, play)});
    ++plays;
  };
  const auto hold_rule = [&](const Rule& rule) {
    if (rule.who && !table.in_set(*rule.who, slot)) return;
    assets_.push_back({slot, nullptr, &rule, Card::none, 1, values_read_by(rules_, rule)});
  };
  const auto hold_card = [&](CardId id) {
    for (const Play& play : rules_.cards[id].plays) hold_play(play, static_cast<Card>(id));
  };
  each_kind(table, table.row(slot).all(), hold_card);
  if (rules_.plan.capacity.shared_piles > 0) each_kind(table, table.shared_row().all(), hold_card);
  for (const AbilityId id : table.kind(slot).abilities) {
    const Ability& ability = rules_.abilities[id];
    if (table.in_set(ability.who, slot)) hold_play(ability.play, Card::none);
  }
  for (const RuleId id : table.kind(slot).rules) hold_rule(rules_.rules[id]);
  for (const Rule& rule : rules_.rules) {
    using Kind = Origin::Kind;
    if (EnumSet{Kind::actor, Kind::card, Kind::keyword, Kind::delay}.has(rule.owner.kind)) continue;
    if (slot == 0 || rule.who || !runs_for_nobody(rules_, rule)) hold_rule(rule);
  }
  for (Asset& asset : std::span(assets_).subspan(first)) asset.among = plays;
}

std::vector<const Asset*> Repertoire::readers_of(Value value) const {
  std::vector<const Asset*> readers;
  for (const Asset& asset : assets_) {
    if (asset.reads[static_cast<int>(value)]) readers.push_back(&asset);
  }
  return readers;
}

bool Repertoire::spends(Value value) const {
  return std::any_of(assets_.begin(), assets_.end(), [&](const Asset& asset) {
    if (asset.play == nullptr || !asset.reads[static_cast<int>(value)]) return false;
    const std::vector<Payment>& pay = asset.play->pay;
    return std::any_of(pay.begin(), pay.end(), [&](Payment due) { return due.value == value; }) ||
           has_statement(rules_.code, asset.play->effect, Verb::subtract, value);
  });
}

std::vector<Value> Repertoire::purses() const {
  std::vector<Value> found{Value::mana};
  for (std::size_t index = 0; index < rules_.tracks.size(); ++index) {
    const Value track = track_value(static_cast<int>(index));
    const auto resets = [&](const Rule& rule) {
      return comes_round(rule.on) && rule.condition.is(1) &&
             has_statement(rules_.code, rule.effect, Verb::set, track);
    };
    if (std::any_of(rules_.rules.begin(), rules_.rules.end(), resets) && spends(track)) {
      found.push_back(track);
    }
  }
  return found;
}

}  // namespace attrition::engine

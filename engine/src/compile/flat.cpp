#include "ruleset/flat.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <utility>

#include "ruleset/ruleset.hpp"

namespace attrition::engine {
namespace {

/// Small enough that nothing saturates and no action runs away.
constexpr std::int32_t largest_flat_amount = 1000;
constexpr std::uint32_t longest_flat_effect = 16;

bool hears_any(const Ruleset& rules, std::initializer_list<Trigger> triggers) {
  return std::any_of(rules.rules.begin(), rules.rules.end(), [&](const Rule& rule) {
    return std::find(triggers.begin(), triggers.end(), rule.on) != triggers.end();
  });
}

bool hears_plays(const Ruleset& rules) {
  const auto watches_hp = [](const Rule& rule) {
    return rule.on == Trigger::threshold && !is_track(rule.threshold.value);
  };
  return std::any_of(rules.rules.begin(), rules.rules.end(), watches_hp) ||
         hears_any(rules, {Trigger::play, Trigger::draw, Trigger::damaged, Trigger::healed,
                           Trigger::dealing, Trigger::taking, Trigger::healing, Trigger::paying});
}

/// Adds statements to a FlatPlay. Those on the enemy can come in any order; those on `self` must
/// come in the order of its fields.
class Flattener {
 public:
  bool add(const Statement& statement) {
    const Expr amount = statement.amount;
    if (!amount.is_constant() || amount.constant < 0 || amount.constant > largest_flat_amount)
      return false;
    const Who::Kind who = statement.who.kind;
    const bool on_enemy =
        who == Who::Kind::target || who == Who::Kind::enemies || who == Who::Kind::everyone;
    const bool on_self =
        who == Who::Kind::self || who == Who::Kind::party || who == Who::Kind::everyone;
    if (!on_enemy && !on_self) return false;
    play.work += 1 + (on_enemy ? 1 : 0) + (on_self ? 1 : 0);

    if (on_enemy) {
      if (statement.verb != Verb::damage && statement.verb != Verb::pierce) return false;
      (statement.verb == Verb::damage ? play.damage : play.pierce) += amount.constant;
    }
    if (!on_self) return true;
    switch (statement.verb) {
      case Verb::damage: return add_own(0, play.own_damage, amount.constant);
      case Verb::add:
        return statement.value == Value::armor && add_own(1, play.armor, amount.constant);
      case Verb::heal: return add_own(2, play.heal, amount.constant);
      case Verb::draw: return add_own(3, play.draw, amount.constant);
      default: return false;
    }
  }

  FlatPlay play;

 private:
  bool add_own(int stage, std::int32_t& field, std::int32_t amount) {
    field += amount;
    return std::exchange(stage_, stage) <= stage;
  }

  int stage_ = 0;
};

std::optional<FlatPlay> flat_play(const Ruleset& rules, CardId id) {
  const CardKind& card = rules.cards[id];
  const Play& play = card.plays.front();
  const bool is_bare = card.plays.size() == 1 && !card.karta && play.pay.empty() &&
                       play.condition.is(1) && !play.stays && play.aim <= Aim::enemy;
  const bool is_small = play.cost.is_constant() && play.cost.constant <= FlatDeck::dearest &&
                        play.effect.end - play.effect.begin <= longest_flat_effect;
  if (!is_bare || !is_small) return std::nullopt;

  Flattener flattener;
  flattener.play = {.cost = std::max(play.cost.constant, 0),
                    .card = id,
                    .lost = play.lost,
                    .aims = play.aim == Aim::enemy};
  for (std::uint32_t at = play.effect.begin; at < play.effect.end; ++at) {
    if (!flattener.add(rules.code.statements[at])) return std::nullopt;
  }
  return flattener.play;
}

bool is_plain(const Ruleset& rules, ActorId id) {
  const ActorKind& actor = rules.actors[id];
  const TurnSettings& turn = actor.turn;
  const bool is_fixed = actor.mana.start.is_constant() && actor.mana.growth.is_constant() &&
                        actor.mana.max.is_constant() && actor.draw.per_turn.is_constant() &&
                        actor.draw.hand_limit.is_constant() && turn.max_plays.is_constant();
  return is_fixed && actor.abilities.empty() && rules.casts[rules.rest_for].sides[id] == 0 &&
         rules.casts[rules.karta_for].sides[id] == 0 && turn.min_plays.is(0) && turn.commit.is(0) &&
         turn.play_if.is(1) && turn.end_if.is(1) && turn.target_if.is(1) && !turn.hold_plays;
}

bool has_quiet_turns(const Ruleset& rules) {
  const auto is_busy = [](const ActorKind& actor) {
    return actor.draw.discard_hand || actor.draw.per_turn.constant > largest_flat_amount;
  };
  return rules.speed.system == SpeedSettings::System::none &&
         rules.order.kind == OrderSettings::Kind::seat && !rules.order.random_first &&
         std::none_of(rules.actors.begin(), rules.actors.end(), is_busy) &&
         !hears_any(rules, {Trigger::turn_start, Trigger::turn_end, Trigger::round_start,
                            Trigger::round_end, Trigger::beat});
}

FlatDeck flat_deck(const Ruleset& rules, const ActorKind& actor) {
  std::vector<bool> is_own(rules.cards.size());
  for (const std::vector<CardId>& tier : actor.tiers) {
    for (const CardId card : tier) is_own[card] = true;
  }
  FlatDeck deck;
  deck.numbers.assign(rules.cards.size(), FlatDeck::other);
  for (CardId card = 0; card < rules.cards.size() && deck.plays.size() < FlatDeck::other; ++card) {
    const std::optional<FlatPlay> play = is_own[card] ? flat_play(rules, card) : std::nullopt;
    if (!play) continue;
    deck.numbers[card] = static_cast<std::uint8_t>(deck.plays.size());
    deck.plays.push_back(*play);
    for (int mana = play->cost; mana <= FlatDeck::dearest; ++mana)
      deck.affordable[mana] |= CardMask{1} << deck.numbers[card];
  }
  return deck;
}

}  // namespace

FlatRules flatten(const Ruleset& rules, bool has_records) {
  FlatRules flat;
  if (has_records || !rules.missions.empty() || rules.dungeon || hears_plays(rules)) return flat;
  flat.quiet_turns = has_quiet_turns(rules);
  for (const SideKind& side : rules.sides) {
    for (const ActorId id : side.actors) {
      if (!is_plain(rules, id)) continue;
      flat.decks.resize(rules.actors.size());
      flat.decks[id] = std::make_shared<FlatDeck>(flat_deck(rules, rules.actors[id]));
    }
  }
  return flat;
}

}  // namespace attrition::engine

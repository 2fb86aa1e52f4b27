#include "stall/measure.hpp"

#include <algorithm>
#include <vector>

#include "stall/census.hpp"
#include "stall/clock.hpp"
#include "stall/range.hpp"
#include "stall/rates.hpp"
#include "state/pieces.hpp"

// Suppose that a game went on for ever. If every round ends, it has endless rounds, and after some
// point nothing of rate 0 happens any more. A Measure of an actor shows that it cannot take
// endless turns from then on. If that holds for all sides but one, there is no such game.

namespace attrition::engine {
namespace {

class EndProver {
 public:
  EndProver(const Ruleset& rules, const Census& census, const Rates& rates)
      : rules_(rules), census_(census), rates_(rates), sides_of_(rules.actors.size()) {}

  std::optional<Measure> find() {
    const auto keeps_from_turns = [](const Statement& statement) {
      return is_assignment(statement.verb) && statement.value == Value::skips;
    };
    if (!stops(keeps_from_turns)) return std::nullopt;
    find_sides();
    gains_ = find_gains();

    std::optional<Measure> measure;
    int lasting = 0;
    for (std::size_t side = 0; side < rules_.sides.size(); ++side) {
      const std::optional<Measure> found = measure_of_side(static_cast<SideId>(side));
      lasting += found ? 0 : 1;
      if (!measure) measure = found;
    }
    // On the tick clock a round gives someone a turn, but not everyone.
    const bool one_may_last = rules_.sides.size() > 1 && rules_.end.last_side && !runs_on_ticks();
    return lasting <= (one_may_last ? 1 : 0) ? measure : std::nullopt;
  }

 private:
  template <class Test>
  [[nodiscard]] bool stops(Test test) const {
    return rates_.total(rules_, test).stops();
  }
  [[nodiscard]] Range range(Expr expr) const { return range_of(rules_.code, expr); }
  [[nodiscard]] Range range(Expr expr, ActorId self) const {
    const Identity identity{rules_, self, sides_of_[self]};
    return range_of(rules_.code, expr, &identity);
  }
  [[nodiscard]] bool runs_on_ticks() const {
    return rules_.speed.system == SpeedSettings::System::ticks;
  }
  [[nodiscard]] Sides every_side() const {
    return static_cast<Sides>((1U << rules_.sides.size()) - 1);
  }
  [[nodiscard]] bool is_in_a_rule(const Statement& statement) const {
    return in_rule_[&statement - rules_.code.statements.data()] != nullptr;
  }

  /// The sides that each kind of actor can come to be on.
  void find_sides() {
    in_rule_.assign(rules_.code.statements.size(), nullptr);
    for (const Rule& rule : rules_.rules) {
      std::fill(in_rule_.begin() + rule.effect.begin, in_rule_.begin() + rule.effect.end, &rule);
    }
    for (std::size_t side = 0; side < rules_.sides.size(); ++side) {
      for (const ActorId id : rules_.sides[side].actors)
        sides_of_[id] |= only_side(static_cast<SideId>(side));
    }
    for (std::vector<Sides> before; before != sides_of_;) {
      before = sides_of_;
      for (std::size_t at = 0; at < in_rule_.size(); ++at) {
        const Statement& statement = rules_.code.statements[at];
        if (statement.verb == Verb::summon)
          sides_of_[statement.id] |= hosts_of(statement, in_rule_[at]);
      }
    }
  }

  [[nodiscard]] Sides hosts_of(const Statement& summon, const Rule* rule) const {
    if (summon.who.kind == Who::Kind::cast && rules_.casts[summon.who.id].side != no_side) {
      return only_side(rules_.casts[summon.who.id].side);
    }
    if (summon.who.kind != Who::Kind::self || rule == nullptr ||
        rule->owner.kind != Origin::Kind::actor) {
      return every_side();
    }
    const std::span<const Statement> effect = rules_.code.statements_of(rule->effect);
    const bool changes_self = std::any_of(effect.begin(), effect.end(), [](const Statement& it) {
      return row_of(it.verb).writes.has(Fact::self);
    });
    return changes_self ? every_side() : sides_of_[rule->owner.id];
  }

  [[nodiscard]] std::optional<Measure> measure_of_side(SideId side) const {
    for (const ActorId id : rules_.sides[side].actors) {
      if (!rules_.actors[id].vital || runs_on_ticks()) continue;
      if (const std::optional<Measure> found = measure_of(id)) return found;
    }
    std::optional<Measure> measure;
    for (const ActorId id : census_.actors) {
      if ((sides_of_[id] & only_side(side)) == 0) continue;
      measure = measure_of(id);
      if (!measure || !rates_.arrivals[id].stops()) return std::nullopt;
    }
    return measure;
  }

  [[nodiscard]] std::optional<Measure> measure_of(ActorId id) const {
    const ActorKind& actor = rules_.actors[id];
    if (draws_from_empty_deck(id)) {
      if (actor.draw.when_empty == WhenEmpty::lose)
        return Measure{.kind = Measure::Kind::decked, .actor = id};
      if (actor.draw.when_empty == WhenEmpty::fatigue && gains_ < lasting_fatigue(actor)) {
        return Measure{.kind = Measure::Kind::fatigue, .actor = id};
      }
    }
    if (must_keep_playing(id)) return Measure{.kind = Measure::Kind::exhaustion, .actor = id};
    return std::nullopt;
  }

  // Fatigue, and losing by an empty deck.

  /// It draws in every regular turn, and cards stop coming back to decks.
  [[nodiscard]] bool draws_from_empty_deck(ActorId id) const {
    const ActorKind& actor = rules_.actors[id];
    if (range(actor.draw.per_turn, id).least < 1) return false;
    if (!actor.turn.commit.is(0) && !rates_.rests[id].stops()) return false;
    return stops([&](const Statement& statement) {
      if (statement.verb == Verb::end_turn) return is_in_a_rule(statement);
      if (statement.verb == Verb::create) return statement.pile.pile == Pile::deck;
      return statement.verb == Verb::move && rules_.code.moves[statement.id].to.pile == Pile::deck;
    });
  }

  /// The least that each hit comes to in the end, when the counter has risen as far as it can.
  [[nodiscard]] Rate lasting_fatigue(const ActorKind& actor) const {
    const bool is_softened = std::any_of(
        rules_.rules.begin(), rules_.rules.end(),
        [&](const Rule& rule) { return rule.on == Trigger::taking && census_.has(rule); });
    const std::int64_t step = range(actor.fatigue.step).least;
    const auto resets = [](const Statement& it) {
      return is_assignment(it.verb) && it.value == Value::fatigue;
    };
    if (is_softened || step < 0 || !stops(resets) || is_paid(Value::fatigue)) return {};
    const std::int64_t hit = range(actor.fatigue.first).least + step * (limits::stored - 1);
    return Rate(std::min<std::int64_t>(hit, limits::stored));
  }

  [[nodiscard]] bool is_paid(Value value) const {
    const auto pays = [&](const Play& play) {
      return std::any_of(play.pay.begin(), play.pay.end(),
                         [&](Payment due) { return due.value == value; });
    };
    return std::any_of(rules_.abilities.begin(), rules_.abilities.end(),
                       [&](const Ability& ability) { return pays(ability.play); }) ||
           std::any_of(rules_.cards.begin(), rules_.cards.end(), [&](const CardKind& card) {
             return std::any_of(card.plays.begin(), card.plays.end(), pays);
           });
  }

  /// The hp and armor that one actor can gain in a round.
  [[nodiscard]] Rate find_gains() const {
    std::int64_t fullest = 0;
    for (const ActorId id : census_.actors)
      fullest = std::max<std::int64_t>(fullest, rules_.actors[id].hp);
    const std::vector<Statement>& statements = rules_.code.statements;
    if (std::any_of(statements.begin(), statements.end(), [](const Statement& it) {
          return is_assignment(it.verb) && it.value == Value::max_hp;
        })) {
      fullest = limits::stored;
    }
    const bool heals_grow = rules_.plan.heard[channel(Trigger::healing)];

    Rate gains = rates_.total(rules_, [&](const Statement& statement) -> std::int64_t {
      const bool is_armor = is_assignment(statement.verb) && statement.value == Value::armor;
      const bool is_hp = is_assignment(statement.verb) && statement.value == Value::hp;
      if (!is_armor && !is_hp && statement.verb != Verb::heal) return 0;
      const Range amount = range(statement.amount);
      std::int64_t gain = statement.verb == Verb::subtract ? -amount.least : amount.most;
      if (statement.verb == Verb::set ? is_hp : statement.verb == Verb::heal && heals_grow) {
        gain = 2 * limits::stored;
      }
      // A play starts from hp above 0, but a rule can lift hp from any depth.
      return is_armor || is_in_a_rule(statement) ? gain : std::min(gain, fullest);
    });
    for (const ActorId id : census_.actors) gains += rates_.rests[id] * fullest;
    return gains * (runs_on_ticks() ? rules_.plan.capacity.slots : 1);
  }

  // Exhaustion.

  [[nodiscard]] bool is_always_playable(const CardKind& card, ActorId id) const {
    const bool has_enemy = rules_.sides.size() > 1 && rules_.end.last_side;
    const bool pays_mana = may_have(rules_, rules_.mana_for, id);
    if (card.karta || (pays_mana && rules_.plan.heard[channel(Trigger::paying)])) return false;
    return std::any_of(card.plays.begin(), card.plays.end(), [&](const Play& play) {
      return (!pays_mana || range(play.cost).most <= 0) && play.pay.empty() &&
             play.condition.is(1) && (play.aim != Aim::enemy || has_enemy);
    });
  }

  /// Each turn it must play a card or rest, and both come to a stop.
  [[nodiscard]] bool must_keep_playing(ActorId id) const {
    const ActorKind& actor = rules_.actors[id];
    const TurnSettings& turn = actor.turn;
    const Sides sides = sides_of_[id];
    if ((rules_.casts[rules_.rest_for].sides[id] & sides) != sides || !rates_.plays[id].stops() ||
        !rates_.rests[id].stops() || range(turn.min_plays, id).least < 1 ||
        range(turn.max_plays, id).least < 1 || !turn.play_if.is(1) || !turn.target_if.is(1) ||
        !stops([](const Statement& it) { return it.verb == Verb::end_turn; })) {
      return false;
    }
    // Its cards must stay its own, since an actor with none is exempt, and must all be playable.
    std::vector<CardId> cards = actor.equipped;
    for (const std::vector<CardId>& tier : actor.tiers)
      cards.insert(cards.end(), tier.begin(), tier.end());
    if (cards.empty()) return false;
    for (const Statement& statement : rules_.code.statements) {
      if (statement.verb == Verb::create && !is_declared(statement.pile.pile)) {
        cards.push_back(static_cast<CardId>(statement.id));
      }
    }
    for (const Move& move : rules_.code.moves) {
      const bool from_declared = move.pick != Move::Pick::this_copy && is_declared(move.from.pile);
      if (from_declared && is_declared(move.to.pile)) continue;
      if (from_declared || is_declared(move.to.pile) || move.from.owned || move.to.owned ||
          move.from.pile == Pile::committed || move.pick == Move::Pick::this_copy) {
        return false;
      }
    }
    for (const DeclaredPile& pile : rules_.piles) {
      if (pile.refill_from && !is_declared(*pile.refill_from)) return false;
    }
    return std::all_of(cards.begin(), cards.end(),
                       [&](CardId card) { return is_always_playable(rules_.cards[card], id); });
  }

  const Ruleset& rules_;
  const Census& census_;
  const Rates& rates_;
  std::vector<Sides> sides_of_;       ///< By ActorId.
  std::vector<const Rule*> in_rule_;  ///< By statement.
  Rate gains_;
};

}  // namespace

std::optional<Measure> find_measure(const Ruleset& rules) {
  if (has_campaign(rules)) return std::nullopt;
  const Census census(rules);
  const Rates rates = find_rates(rules, census);
  if (!rates.everything.is_bounded()) return std::nullopt;
  const std::optional<Measure> clock = find_clock(rules);
  // In a dungeon a side can be empty, and a step can end the round before everyone's turn.
  return clock || rules.dungeon ? clock : EndProver(rules, census, rates).find();
}

}  // namespace attrition::engine

#include "stall/influence.hpp"

#include <algorithm>
#include <numeric>

#include "document/algorithms.hpp"
#include "observe/forecasts.hpp"
#include "ruleset/footprint.hpp"
#include "stall/pieces_in_use.hpp"
#include "stall/pile_order.hpp"
#include "stall/summary/range.hpp"

namespace attrition::engine {
namespace {

using proof::Range;
using proof::range_of;

constexpr std::int64_t longest_period = 100'000;

void keep_up_to(Precision& precision, std::int64_t ceiling) {
  precision.ceiling =
      ceiling > limits::stored
          ? Precision::exact
          : std::max<std::int32_t>(precision.ceiling, std::max<std::int64_t>(ceiling, 0));
}

void keep_exact(Precision& precision) { precision.ceiling = Precision::exact; }

/// Whether anything outside its own effect could tell that the statement has run, the log apart.
bool has_side_effect(const Statement& statement) {
  const WordRow& row = row_of(statement.verb);
  return row.is(Trait::asks) || !row.writes.within({Fact::log, Fact::local, Fact::self});
}

/// Every term of the ruleset counts as read, unless it can be *ignored*, because it can only
/// reach the log, a bot, or a value that itself does not matter.
class InfluenceFinder {
 public:
  explicit InfluenceFinder(const Ruleset& rules)
      : rules_(rules), code_(rules.code), in_use_(rules) {
    found_.values.resize(value_count + rules.tracks.size());
  }

  Influence find() {
    for (const Value value : {Value::hp, Value::max_hp, Value::extra_turns, Value::skips}) {
      keep_exact(precision(value));
    }
    if (rules_.end.rounds < limits::result) keep_exact(found_.round);
    if (rules_.speed.system != SpeedSettings::System::none) {
      for (const Value value : {Value::speed, Value::act}) keep_exact(precision(value));
    }
    found_.uses_only_limit = !has_campaign(rules_);
    has_prices_ = rules_.plan.copies.cost >= 0;

    // A value that is found to matter brings in whatever flows into it.
    for (std::vector<Precision> before; before != found_.values;) {
      before = found_.values;
      is_ignored_.assign(code_.terms.size(), false);
      ignore_outside_play();
      go_through_plays();
      go_through_rules();
      if (rules_.dungeon) go_through_dungeon(*rules_.dungeon);
      for (const ActorId actor : in_use_.actors) go_through_settings(actor);
      go_through_terms();
    }
    for (std::size_t index = 0; index < found_.values.size(); ++index) {
      const auto value = static_cast<Value>(index);
      if (precision(value).matters() && !never_falls(value)) keep_exact(precision(value));
    }
    found_.ordered = find_ordered_piles(rules_, in_use_);
    found_.has_card_loops = code_.uses(Verb::each_card);
    found_.lost_is_gone = is_lost_gone();
    return std::move(found_);
  }

 private:
  Precision& precision(Value value) { return found_.values[static_cast<int>(value)]; }

  // What can be ignored.

  template <class ExprOrWho>
  void ignore(ExprOrWho operand) {
    EachTerm{code_, [this](std::uint32_t term) { is_ignored_[term] = true; }}(operand);
  }

  void ignore(const Statement& statement) {
    ignore(statement.amount);
    ignore(statement.who);
  }

  void ignore_outside_play() {
    for (const Phrase& phrase : code_.phrases) {
      for (const Phrase::Piece& piece : phrase.pieces) {
        ignore(piece.number);
        ignore(piece.actor);
      }
    }
    for (const SideKind& side : rules_.sides) ignore(side.goal.value_or(Expr{}));
    for (const Expr probe : rules_.probes) ignore(probe);
    for (const Strategy& strategy : rules_.strategies) {
      for (const ActionPattern& pattern : strategy.prefer) ignore(pattern.condition);
      for (const ActionPattern& pattern : strategy.never) ignore(pattern.condition);
    }
    // These only say who has won a game that is over.
    for (const Score& score : rules_.end.scores) ignore(score.measure);
    for (std::size_t index = 0; index < rules_.tracks.size(); ++index) {
      if (precision(track_value(static_cast<int>(index))).matters()) continue;
      const Track& track = rules_.tracks[index];
      for (const Expr expr : {track.start, track.min, track.max, track.gain.value_or(Expr{})}) {
        ignore(expr);
      }
    }
  }

  /// Ignores the statements that cannot influence play. False if none of them can.
  bool go_through_effect(Effect effect, bool in_game, bool of_threshold = false) {
    bool acts = false;
    for (const Statement& statement : rules_.code.statements_of(in_game ? effect : Effect{})) {
      if (statement.verb == Verb::damage) keep_exact(precision(Value::armor));
      if (!is_assignment(statement.verb)) {
        acts |= has_side_effect(statement);
      } else if (precision(statement.value).matters()) {
        acts = true;
      } else if (of_threshold && rules_.plan.heard[channel(statement.value)]) {
        keep_exact(precision(statement.value));  // Thresholds could set each other off for ever.
      } else {
        ignore(statement);
      }
    }
    for (const Statement& statement : rules_.code.statements_of(acts ? Effect{} : effect)) {
      ignore(statement);
    }
    return acts;
  }

  // What the engine itself reads.

  void go_through_play(const Play& play, bool in_game) {
    go_through_effect(play.effect, in_game);
    for (const Payment& payment : play.pay) {
      in_game ? keep_exact(precision(payment.value)) : ignore(payment.amount);
    }
    if (in_game) {
      has_prices_ |= !play.cost.is(0);
      return;
    }
    ignore(play.cost);
    ignore(play.condition);
  }

  void go_through_plays() {
    for (std::size_t id = 0; id < rules_.cards.size(); ++id) {
      for (const Play& play : rules_.cards[id].plays) go_through_play(play, in_use_.has_card[id]);
    }
    for (std::size_t id = 0; id < rules_.abilities.size(); ++id) {
      go_through_play(rules_.abilities[id].play, in_use_.has_ability[id]);
    }
  }

  void go_through_rules() {
    for (const Rule& rule : rules_.rules) {
      const bool in_game = in_use_.has(rule);
      const bool is_threshold = rule.on == Trigger::threshold;
      // Just by running, a card's rule can spend a charge or turn the card up.
      const bool changes_card =
          rule.owner.kind == Origin::Kind::keyword ||
          (rule.owner.kind == Origin::Kind::card && rules_.plan.has_record[rule.owner.id]);
      if (!go_through_effect(rule.effect, in_game, is_threshold) && !(in_game && changes_card)) {
        ignore(rule.condition);
        ignore(rule.threshold.bound);
        if (rule.of) ignore(*rule.of);
        continue;
      }
      has_prices_ |= rule.on == Trigger::paying;
      if (is_threshold) {
        keep_up_to(precision(rule.threshold.value), range_of(code_, rule.threshold.bound).most + 1);
      }
    }
  }

  void go_through_dungeon(const Dungeon& dungeon) {
    for (const Feature& feature : dungeon.features) go_through_play(feature.terms, true);
    for (const Obstacle& obstacle : dungeon.obstacles) go_through_play(obstacle.terms, true);
    ignore(dungeon.retreat.bots_if.value_or(Expr{}));
    keep_exact(precision(dungeon.track(Gauge::noise)));
    if (dungeon.campaign) {
      for (const Gauge gauge : {Gauge::loot, Gauge::gold, Gauge::week, Gauge::completed}) {
        keep_exact(precision(dungeon.track(gauge)));
      }
      if (has_prices_) keep_exact(precision(Value::mana));  // Services are paid for between turns.
    }
    // These can fall without any statement that says so.
    const auto may_fall = [&](Value value) {
      if (precision(value).matters()) keep_exact(precision(value));
    };
    may_fall(dungeon.track(Gauge::loot));
    for (const Payment& cost : dungeon.retreat.cost) may_fall(cost.value);
    for (const Value item : dungeon.retreat.items) may_fall(item);
  }

  void go_through_settings(ActorId id) {
    const ActorKind& actor = rules_.actors[id];
    const TurnSettings& turn = actor.turn;
    // Rests and doors are only for those who have not played yet.
    keep_up_to(found_.plays_in_turn, std::max(1, range_of(code_, turn.min_plays).most));
    if (!turn.max_plays.is(limits::result)) {
      keep_up_to(found_.plays_in_turn, range_of(code_, turn.max_plays).most);
    }
    found_.uses_only_limit &= turn.end_if.is(1);
    if (actor.draw.skip_first) keep_up_to(precision(Value::turns), 1);
    if (actor.draw.max_reshuffles < limits::result) {
      keep_up_to(precision(Value::reshuffles), actor.draw.max_reshuffles);
    }
    if (rules_.actor_sets[rules_.karta_for].may_have(id)) keep_exact(precision(Value::bleeding));
    if (can_fatigue(actor.draw)) go_through_fatigue(actor.fatigue);
    if (rules_.actor_sets[rules_.mana_for].may_have(id)) go_through_mana(actor.mana);
  }

  void go_through_fatigue(const FatigueSettings& fatigue) {
    if (!fatigue.pierce) keep_exact(precision(Value::armor));
    const Range step = range_of(code_, fatigue.step);
    if (step.most < 0) {
      // Hits that shrink come to nothing.
      keep_up_to(precision(Value::fatigue), range_of(code_, fatigue.first).most / -step.most + 1);
    } else if (!fatigue.step.is(0)) {
      keep_exact(precision(Value::fatigue));
    }
  }

  void go_through_mana(const ManaSettings& mana) {
    if (!has_prices_ && !precision(Value::mana).matters()) return;
    found_.mana_in_turn = true;
    // Reactions and units spend it outside its holder's turn.
    const Plan& plan = rules_.plan;
    if (mana.carry || plan.answers_plays || plan.answers_hits || rules_.units != nobody_at_all)
      keep_exact(precision(Value::mana));
    if (mana.growth.is(0)) return;
    const std::int64_t growth = range_of(code_, mana.growth).least;
    const std::int64_t climb =
        std::int64_t{range_of(code_, mana.max).most} - range_of(code_, mana.start).least;
    keep_up_to(precision(Value::turns),
               growth > 0 ? (climb + growth - 1) / growth : limits::result);
  }

  // What expressions read.

  /// The counter that a term reads, if it is one number and not a sum.
  Precision* counter_in(Expr expr) {
    if (expr.is_constant()) return nullptr;
    const Term& term = code_.terms[expr.term];
    if (term.op == Op::round) return &found_.round;
    const bool is_one_number = term.op == Op::value && term.who.is_one_actor();
    return is_one_number ? &precision(static_cast<Value>(term.id)) : nullptr;
  }

  /// `turns >= 5`, `min(rests, 3)`, `steps[agenda]` and `round % 3` each need only some precision.
  void read_coarsely(const Term& term, Expr operand, Expr other, std::vector<bool>& seen) {
    Precision* counter = counter_in(operand);
    if (counter == nullptr) return;
    if (is_comparison(term.op) || term.op == Op::min) {
      keep_up_to(*counter, range_of(code_, other).most + 1);
    } else if (term.op == Op::item && code_.lists[term.id].items_by_actor.empty()) {
      keep_up_to(*counter, static_cast<std::int64_t>(code_.lists[term.id].items.size()));
    } else if (term.op == Op::modulo && counter == &found_.round && term.right.is_constant() &&
               other.constant > 0) {
      const std::int64_t period =
          std::lcm<std::int64_t, std::int64_t>(counter->period, other.constant);
      keep_up_to(*counter, period > longest_period ? limits::result : 0);
      if (period <= longest_period) counter->period = static_cast<std::int32_t>(period);
    } else {
      return;
    }
    seen[operand.term] = true;
  }

  /// `min(12, (stay - 15) / 2)` comes to the same for every `stay` from 39 up. `way` leads from
  /// such an expression down to an operand.
  void find_saturation(std::vector<std::uint32_t>& way, std::vector<bool>& seen) {
    constexpr std::size_t longest_way = 6;
    const Term& last = code_.terms[way.back()];
    if (is_arithmetic(last.op) && way.size() < longest_way) {
      for (const Expr operand : {last.left, last.right}) {
        if (operand.is_constant()) continue;
        way.push_back(operand.term);
        find_saturation(way, seen);
        way.pop_back();
      }
    }
    Precision* const counter = counter_in({.term = way.back()});
    const auto is_settled_from = [&](std::int32_t least) {
      Range range = Range::from(least);
      for (std::size_t at = way.size() - 1; at-- > 0;) {
        const Term& term = code_.terms[way[at]];
        range = term.left.term == way[at + 1]
                    ? range_of(term.op, range, range_of(code_, term.right))
                    : range_of(term.op, range_of(code_, term.left), range);
      }
      return range.is_exact();
    };
    if (counter == nullptr || seen[way.back()] || !is_settled_from(limits::stored)) return;
    std::int32_t least = 0;
    for (std::int32_t most = limits::stored; least < most;) {
      const std::int32_t middle = (least + most) / 2;
      is_settled_from(middle) ? most = middle : least = middle + 1;
    }
    keep_up_to(*counter, least);
    seen[way.back()] = true;
  }

  void go_through_terms() {
    std::vector<bool> seen = is_ignored_;
    for (std::size_t index = 1; index < code_.terms.size(); ++index) {
      if (is_ignored_[index]) continue;
      const Term& term = code_.terms[index];
      read_coarsely(term, term.left, term.right, seen);
      read_coarsely(term, term.right, term.left, seen);
    }
    for (std::uint32_t index = 1; index < code_.terms.size(); ++index) {
      if (std::vector way{index}; !is_ignored_[index]) find_saturation(way, seen);
    }
    for (std::size_t index = 1; index < code_.terms.size(); ++index) {
      if (seen[index]) continue;
      const Term& term = code_.terms[index];
      if (row_of(term.op).reads.has(Fact::round)) keep_exact(found_.round);
      if (row_of(term.op).takes(Operand::value)) keep_exact(precision(static_cast<Value>(term.id)));
    }
  }

  [[nodiscard]] bool is_lost_gone() const {
    const auto reads = [](const Term& it) {
      return row_of(it.op).takes(Operand::pile) && it.pile == Pile::lost;
    };
    const auto takes = [](const Move& it) {
      return it.from.pile == Pile::lost || it.pick == Move::Pick::that_card;
    };
    const auto walks = [](const Statement& it) {
      return it.verb == Verb::each_card && it.pile.pile == Pile::lost;
    };
    // A waiting effect may refer to a lost card.
    return !has_campaign(rules_) && rules_.capacity.cards == 0 && code_.delays.empty() &&
           !any_of(code_.terms, reads) && !any_of(code_.moves, takes) &&
           !any_of(code_.statements, walks) && !any_of(rules_.piles, [](const DeclaredPile& it) {
             return it.refill_from == Pile::lost;
           });
  }

  /// A ceiling holds only for a value that never comes back down, unless by being set afresh.
  [[nodiscard]] bool never_falls(Value value) const {
    if (!is_track(value) && !is_read_only(value) && value != Value::fatigue) return false;
    if (is_track(value)) {
      const Track& track = rules_.track(value);
      if (track.gain || !track.min.is_constant() || !track.max.is_constant()) return false;
    }
    return none_of(code_.statements, [&](const Statement& it) {
      if (!is_assignment(it.verb) || it.value != value || it.verb == Verb::set) return false;
      if (it.verb == Verb::boost) return true;
      const Range amount = range_of(code_, it.amount);
      return it.verb == Verb::add ? amount.least < 0 : amount.most > 0;
    });
  }

  const Ruleset& rules_;
  const Code& code_;
  PiecesInUse in_use_;
  Influence found_;
  std::vector<bool> is_ignored_;  ///< By term.
  bool has_prices_ = false;
};

}  // namespace

Influence find_influence(const Ruleset& rules) { return InfluenceFinder(rules).find(); }

}  // namespace attrition::engine

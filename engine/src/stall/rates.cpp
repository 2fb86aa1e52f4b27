#include "stall/rates.hpp"

#include <algorithm>
#include <array>

#include "ruleset/arithmetic.hpp"
#include "stall/range.hpp"

// Nothing is bounded at first, and each pass draws its bounds from those of the pass before. So
// every pass is sound, and whatever can feed itself stays boundless.

namespace attrition::engine {
namespace {

constexpr int most_passes = 24;

bool is_playable_from(Pile pile) {
  return pile == Pile::deck || pile == Pile::hand || pile == Pile::committed ||
         pile == Pile::equipped;
}

class RatePass {
 public:
  RatePass(const Ruleset& rules, const Census& census, const Rates& known)
      : rules_(rules), census_(census), known_(known), slots_(rules.plan.capacity.slots) {
    next_.statements.resize(known.statements.size());
    next_.plays = next_.rests = next_.arrivals = std::vector<Rate>(rules.actors.size());
  }

  Rates run() {
    survey();
    for (const ActorId actor : census_.actors) bound_actor(actor);
    bound_cards();
    for (std::size_t id = 0; id < rules_.abilities.size(); ++id) {
      const Ability& ability = rules_.abilities[id];
      if (census_.has_ability[id]) bound_play(ability.play, turns_ * ability.per_turn);
    }
    bound_events();
    for (const Rule& rule : rules_.rules) {
      if (census_.has(rule)) bound_effect(rule.effect, runs_of(rule));
    }
    next_.everything += turns_ + rests_ + adventures_;
    return std::move(next_);
  }

 private:
  [[nodiscard]] std::int32_t most(Expr expr) const { return range_of(rules_.code, expr).most; }
  [[nodiscard]] std::int32_t least(Expr expr) const { return range_of(rules_.code, expr).least; }

  /// The most by which a statement can raise a value.
  [[nodiscard]] std::int64_t rise(const Statement& statement, Value value) const {
    if (!is_assignment(statement.verb) || statement.value != value) return 0;
    if (statement.verb == Verb::set) return 2 * limits::stored;
    return statement.verb == Verb::add ? most(statement.amount) : -least(statement.amount);
  }

  void survey_cards(const Statement& statement, Rate runs) {
    const bool creates = statement.verb == Verb::create;
    const Move move = creates ? Move{.to = statement.pile} : rules_.code.moves[statement.id];
    const Pile to = move.to.pile;
    const Rate cards =
        runs * slots_ * (move.pick == Move::Pick::this_copy ? 1 : most(statement.amount));
    if (move.pick == Move::Pick::this_copy) {
      moved_on_ += runs;
      // With `for` or `each`, one newcomer after another can hand its card to the same actor.
      if (move.to.owned || rules_.plan.summons) fresh_ += cards;
      if (is_playable_from(to)) recycled_ += cards;
    } else if (to != Pile::lost && !is_declared(to)) {
      const Pile from = move.from.pile;
      if (creates || from == Pile::lost || is_declared(from) || move.from.owned || move.to.owned) {
        fresh_ += cards;
      } else if (is_playable_from(to) && (!is_playable_from(from) || from == Pile::equipped)) {
        recycled_ += cards;
      }
    }
    if (to == Pile::discard) discarded_ += cards;
    if (to != Pile::deck && is_playable_from(to)) handed_ += cards;
  }

  void survey() {
    Rate bonus_turns;
    for (std::size_t at = 0; at < known_.statements.size(); ++at) {
      const Statement& statement = rules_.code.statements[at];
      const Rate runs = known_.statements[at];
      if (statement.verb == Verb::move || statement.verb == Verb::create)
        survey_cards(statement, runs);
      if (statement.verb == Verb::draw) draws_ += runs * slots_ * most(statement.amount);
      if (statement.verb == Verb::summon) next_.arrivals[statement.id] += runs;
      bonus_turns += runs * slots_ * rise(statement, Value::extra_turns);
      mana_gained_ += runs * slots_ * rise(statement, Value::mana);
    }
    for (const ActorId actor : census_.actors) {
      if (rules_.dungeon) next_.arrivals[actor] += Rate(limits::stored);
    }
    const bool has_markers = rules_.speed.system != SpeedSettings::System::none;
    turns_ = Rate(slots_) * (has_markers ? 2 : 1) + bonus_turns;
    std::int32_t draws_a_turn = 0;
    for (const ActorId actor : census_.actors) {
      arrivals_ += next_.arrivals[actor];
      rests_ += known_.rests[actor];
      plays_ += known_.plays[actor];
      draws_a_turn = std::max(draws_a_turn, most(rules_.actors[actor].draw.per_turn));
    }
    draws_ += turns_ * draws_a_turn;
    // The party takes one step a round, unless a fight cuts it short, and each room's rules run
    // once for it.
    if (rules_.dungeon) adventures_ = payments_ = arrivals_ * limits::stored;
  }

  void bound_actor(ActorId id) {
    const ActorKind& actor = rules_.actors[id];
    const bool brings_cards =
        !actor.equipped.empty() || std::any_of(actor.tiers.begin(), actor.tiers.end(),
                                               [](const auto& tier) { return !tier.empty(); });
    const bool has_only_its_own = fresh_.stops() && (next_.arrivals[id].stops() || !brings_cards);
    Rate& rests = next_.rests[id];
    if (may_have(rules_, rules_.rest_for, id) && (actor.rest.short_rest || actor.rest.long_rest)) {
      const bool needs_discards = least(actor.rest.min_discard) >= 1;
      // A rest empties the discard, and comes before any play: of a turn, or of its commitment.
      const bool shields_break = may_have(rules_, rules_.karta_for, id);
      rests = needs_discards && !shields_break ? (turns_ + Rate(slots_)) + discarded_
                                               : Rate::boundless();
      if (!actor.rest.short_rest) rests = turns_ + Rate(slots_);
      if (needs_discards && least(actor.rest.lose) >= 1 && has_only_its_own) rests = {};
    }

    const bool reshuffles =
        recycles(actor.draw.when_empty) && actor.draw.max_reshuffles > limits::stored;
    if (has_only_its_own && recycled_.stops() && rests.stops() && !reshuffles) return;
    // A Karta is played twice: when it is equipped, and when it is sacrificed.
    const Rate dealt = (rests + next_.arrivals[id]) * limits::cards_per_actor;
    next_.plays[id] = (draws_ + handed_ + dealt) * 2;
    if (const std::int32_t limit = most(actor.turn.max_plays); limit <= limits::stored) {
      next_.plays[id] = std::min(next_.plays[id], turns_ * limit);
    }
  }

  /// Of plays that cost at least 1, where everyone who plays cards must pay for them.
  [[nodiscard]] Rate affordable() const {
    if (rules_.plan.heard[channel(Trigger::paying)]) return Rate::boundless();
    std::int32_t income = 0;
    for (const ActorId id : census_.actors) {
      if (known_.plays[id].stops()) continue;
      constexpr std::uint8_t first_side = 1;
      const auto everywhere = static_cast<std::uint8_t>((first_side << rules_.sides.size()) - 1);
      if ((rules_.casts[rules_.mana_for].sides[id] & everywhere) != everywhere)
        return Rate::boundless();
      income = std::max(income, most(rules_.actors[id].mana.max));
    }
    return turns_ * income + mana_gained_;
  }

  void bound_cards() {
    const Rate with_mana = affordable();
    const bool lost_stay_lost = fresh_.stops() && arrivals_.stops() && moved_on_.stops();
    Rate all_plays;
    for (std::size_t id = 0; id < rules_.cards.size(); ++id) {
      if (!census_.has_card[id]) continue;
      const CardKind& card = rules_.cards[id];
      for (const Play& play : card.plays) {
        Rate times = plays_;
        if (!card.karta && least(play.cost) >= 1) times = std::min(times, with_mana);
        if (!card.karta && play.lost && !play.stays && lost_stay_lost) times = {};
        bound_play(play, times);
        all_plays += times;
      }
    }
    for (Rate& plays : next_.plays) plays = std::min(plays, all_plays);
  }

  void bound_play(const Play& play, Rate times) {
    bound_effect(play.effect, times);
    if (!play.pay.empty()) payments_ += times;
  }

  void bound_effect(Effect effect, Rate times) {
    next_.everything += times;
    std::fill(next_.statements.begin() + effect.begin, next_.statements.begin() + effect.end,
              times);
    for (std::uint32_t at = effect.begin; at < effect.end; ++at) {
      const Statement& block = rules_.code.statements[at];
      if (!row_of(block.verb).is(Trait::loops)) continue;
      const Rate laps(block.verb == Verb::each ? slots_ : most(block.amount));
      for (std::uint32_t inner = at + 1; inner < block.skip; ++inner) {
        next_.statements[inner] = next_.statements[inner] * laps;
      }
    }
  }

  void bound_events() {
    hits_ = draws_ + turns_ + rests_ + known_.total(rules_, [&](const Statement& statement) {
      return statement.verb == Verb::damage || statement.verb == Verb::pierce ? slots_ : 0;
    });
    heals_ = rests_ + known_.total(rules_, [&](const Statement& statement) {
      return statement.verb == Verb::heal ? slots_ : 0;
    });
  }

  /// Whether a statement could make the threshold true.
  [[nodiscard]] bool may_cross(const Statement& statement, const Threshold& threshold) const {
    if (!is_assignment(statement.verb)) return false;
    if (statement.value != threshold.value) return statement.value == Value::max_hp;
    if (!is_track(statement.value)) return true;
    const Track& track = rules_.track(statement.value);
    if (track.gain || !track.min.is_constant() || !track.max.is_constant()) return true;
    if (statement.verb == Verb::set) {
      if (!statement.amount.is_constant() || !threshold.bound.is_constant()) return true;
      const std::int32_t now =
          std::max(track.min.constant, std::min(track.max.constant, statement.amount.constant));
      return calculate(threshold.comparison, saturate(now, limits::stored),
                       threshold.bound.constant) != 0;
    }
    const bool needs_rise =
        threshold.comparison == Op::at_least || threshold.comparison == Op::greater;
    return !needs_rise || rise(statement, statement.value) > 0;
  }

  [[nodiscard]] Rate events_heard_by(const Rule& rule) const {
    const bool hears_only_owner = rule.owner.kind == Origin::Kind::actor && !rule.of;
    switch (rule.on) {
      case Trigger::game_start:
      case Trigger::paying: return {};
      case Trigger::round_start:
      case Trigger::round_end:
      case Trigger::beat: return Rate(1);
      case Trigger::turn_start:
      case Trigger::turn_end: return turns_;
      case Trigger::rest: return rests_;
      case Trigger::reshuffle:
      case Trigger::empty_draw:
      case Trigger::draw: return draws_;
      case Trigger::out:
      case Trigger::summoned: return hears_only_owner ? next_.arrivals[rule.owner.id] : arrivals_;
      case Trigger::play: return plays_;
      case Trigger::damaged:
      case Trigger::dealing:
      case Trigger::taking: return hits_;
      case Trigger::healed:
      case Trigger::healing: return heals_;
      case Trigger::threshold: {
        const Rate changes = known_.total(rules_, [&](const Statement& statement) {
          return may_cross(statement, rule.threshold) ? slots_ : 0;
        });
        return changes + payments_ + (is_track(rule.threshold.value) ? Rate() : hits_ + heals_);
      }
      case Trigger::embark:
      case Trigger::enter:
      case Trigger::fight:
      case Trigger::victory:
      case Trigger::retreat: return adventures_;
      case Trigger::town:
      case Trigger::week: break;
    }
    return Rate::boundless();
  }

  [[nodiscard]] Rate runs_of(const Rule& rule) const {
    if (rule.once && arrivals_.stops()) return {};
    const bool of_game = is_game_event(rule.on) || rule.on == Trigger::threshold;
    const bool of_card = rule.owner.kind == Origin::Kind::card;
    return events_heard_by(rule) * (of_game || rule.of ? slots_ : 1) *
           (of_card ? rules_.plan.capacity.actor_cards : 1);
  }

  const Ruleset& rules_;
  const Census& census_;
  const Rates& known_;
  std::int64_t slots_;
  Rates next_;
  Rate turns_, draws_, plays_, rests_, arrivals_, hits_, heals_, payments_, mana_gained_;
  Rate adventures_;  ///< Whatever an expedition does, or sets off.
  // Of the cards that effects move or create.
  Rate fresh_;     ///< New to an actor, or back from `lost`.
  Rate recycled_;  ///< Played already, and on their way to be played again.
  Rate moved_on_;  ///< By `move this`.
  Rate discarded_;
  Rate handed_;
};

}  // namespace

Rates find_rates(const Ruleset& rules, const Census& census) {
  Rates rates;
  rates.statements.assign(rules.code.statements.size(), Rate::boundless());
  rates.plays = rates.rests = std::vector(rules.actors.size(), Rate::boundless());
  for (int pass = 0; pass < most_passes; ++pass) {
    Rates next = RatePass(rules, census, rates).run();
    if (next == rates) break;
    rates = std::move(next);
  }
  return rates;
}

}  // namespace attrition::engine

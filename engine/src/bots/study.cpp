#include <algorithm>
#include <cstdlib>
#include <vector>

#include "bots/appraiser.hpp"
#include "bots/likelihood.hpp"
#include "bots/reads.hpp"
#include "bots/standing.hpp"
#include "bots/study_table.hpp"
#include "bots/worths.hpp"
#include "game/card_kinds.hpp"
#include "game/expedition/expedition.hpp"
#include "game/mechanics/speed.hpp"
#include "game/values.hpp"
#include "ruleset/arithmetic.hpp"

// How a bot learns a ruleset that it has never seen. It lays out a table, and for each stat and
// track asks: with this at one level or another, what is everything that reads it worth? A track
// that only feeds another, as mood feeds strain, gets its meaning on a later pass.

namespace attrition::engine {
namespace {

constexpr int study_passes = 3;
constexpr int most_appraisals = 200'000;  // Keeps the largest rulesets quick to sit down to.
constexpr int plays_a_turn = 2;
constexpr Worth saved_point = 5;  // Of anything that plays ask for, beyond what it unlocks.

/// A play or a rule, and an actor that has it.
struct Holding {
  Slot holder = nobody;
  const Play* play = nullptr;
  const Rule* rule = nullptr;
  Card card = Card::none;
  int among = 1;  ///< How many plays its holder has to choose from.
  Reads reads;
};

class Study {
 public:
  Study(const Ruleset& rules, Ambition ambition) : rules_(rules), table_(rules) {
    worths_.ambition = ambition;
    worths_.cards.resize(rules.cards.size());
    worths_.actors.resize(rules.actors.size());
    worths_.curves.resize((value_count + rules.tracks.size()) * limits::sides);
    lay_out_for_study(table_);
    for (const Slot slot : table_.seats()) gather_holdings(slot);
    find_purses();
  }

  Worths finish() {
    weigh_cards_and_actors();
    for (int pass = 0; pass < study_passes; ++pass) {
      worths_.weighed.clear();
      for (int index = 0; index < value_count + static_cast<int>(rules_.tracks.size()); ++index) {
        const auto value = static_cast<Value>(index);
        // That cards work only in a fight is no reason to keep one going.
        if (rules_.dungeon && value == rules_.dungeon->track(Gauge::fighting)) continue;
        if ((is_stat(value) || is_track(value)) && !worths_.is_purse(value)) weigh(value);
      }
      weigh_cards_and_actors();
    }
    return std::move(worths_);
  }

 private:
  void gather_holdings(Slot slot) {
    const std::size_t first = holdings_.size();
    int plays = 0;
    const auto hold_play = [&](const Play& play, Card card) {
      holdings_.push_back({slot, &play, nullptr, card, 1, Reads(rules_.code).add(play)});
      ++plays;
    };
    const auto hold_rule = [&](const Rule& rule) {
      if (rule.who && !table_.in_cast(*rule.who, slot)) return;
      holdings_.push_back({slot, nullptr, &rule, Card::none, 1, Reads(rules_.code).add(rule)});
    };
    const auto hold_card = [&](CardId id) {
      for (const Play& play : rules_.cards[id].plays) hold_play(play, static_cast<Card>(id));
    };
    each_kind(table_, table_.row(slot).all(), hold_card);
    if (rules_.plan.capacity.shared_piles > 0)
      each_kind(table_, table_.shared_row().all(), hold_card);
    for (const AbilityId id : table_.kind(slot).abilities) {
      const Ability& ability = rules_.abilities[id];
      if (table_.in_cast(ability.who, slot)) hold_play(ability.play, Card::none);
    }
    for (const RuleId id : table_.kind(slot).rules) hold_rule(rules_.rules[id]);
    for (const Rule& rule : rules_.rules) {
      if (rule.owner.kind == Origin::Kind::actor || rule.owner.kind == Origin::Kind::card) continue;
      if (slot == 0 || rule.who || !runs_for_nobody(rule)) hold_rule(rule);
    }
    for (std::size_t index = first; index < holdings_.size(); ++index) {
      holdings_[index].among = plays;
      // What raises a track depends on whatever its `gain` reads.
      Holding& holding = holdings_[index];
      const Effect effect = holding.play != nullptr ? holding.play->effect : holding.rule->effect;
      for (std::uint32_t at = effect.begin; at < effect.end; ++at) {
        const Statement& statement = rules_.code.statements[at];
        if (statement.verb != Verb::add || !is_track(statement.value)) continue;
        if (const auto& gain = rules_.track(statement.value).gain) holding.reads.add(*gain);
      }
    }
  }

  [[nodiscard]] bool runs_for_nobody(const Rule& rule) const {
    return is_game_event(rule.on) ||
           (rule.on == Trigger::threshold && rules_.scope(rule.threshold.value) == Scope::game);
  }

  /// Whether some play pays with this value, or looks at it and takes from it.
  [[nodiscard]] bool is_spent(Value value) const {
    return std::any_of(holdings_.begin(), holdings_.end(), [&](const Holding& holding) {
      if (holding.play == nullptr || !holding.reads.has(value)) return false;
      const std::vector<Payment>& pay = holding.play->pay;
      return std::any_of(pay.begin(), pay.end(), [&](Payment due) { return due.value == value; }) ||
             does(holding.play->effect, Verb::subtract, value);
    });
  }

  [[nodiscard]] bool does(Effect effect, Verb verb, Value value) const {
    const auto statements = rules_.code.statements.begin();
    return std::any_of(statements + effect.begin, statements + effect.end,
                       [&](const Statement& it) { return it.verb == verb && it.value == value; });
  }

  void find_purses() {
    worths_.purses.push_back(Value::mana);
    for (std::size_t index = 0; index < rules_.tracks.size(); ++index) {
      const Value track = track_value(static_cast<int>(index));
      const auto resets = [&](const Rule& rule) {
        return rule.on != Trigger::game_start && rule.on <= Trigger::turn_end &&
               rule.condition.is(1) && does(rule.effect, Verb::set, track);
      };
      if (std::any_of(rules_.rules.begin(), rules_.rules.end(), resets) && is_spent(track)) {
        worths_.purses.push_back(track);
      }
    }
  }

  // Cards and actors.

  /// To its holder, by the better of the targets that it may have.
  Worth of_play(const Play& play, Slot holder, Card card) {
    Appraiser appraiser(table_, worths_, table_.actor(holder).side);
    const auto aimed = [&](Aim aim) {
      return appraiser.of_effect(play.effect, likely_context(table_, holder, aim, card));
    };
    return play.aim == Aim::any ? std::max(aimed(Aim::enemy), aimed(Aim::ally)) : aimed(play.aim);
  }

  void weigh_card(CardId id, Slot holder) {
    const CardKind& card = rules_.cards[id];
    const SideId side = table_.actor(holder).side;
    Worths::OfCard worth{.played = -limits::result};
    Appraiser appraiser(table_, worths_, side);
    for (const RuleId rule : card.rules) {
      worth.in_play += appraiser.of_rule(rules_.rules[rule], holder, static_cast<Card>(id));
    }
    worth.in_play = saturate(worth.in_play);
    for (const Play& play : card.plays) {
      worth.played = std::max(worth.played, of_play(play, holder, static_cast<Card>(id)) +
                                                (play.stays ? worth.in_play : 0));
    }
    if (card.karta) {
      Worth equipped = worth.in_play + armor_worth * card.karta->shield;
      for (int index = 0; index < 3; ++index) {
        const auto stat = static_cast<Value>(static_cast<int>(Value::strength) + index);
        const Curve& curve = worths_.curve(stat, side);
        const std::int64_t level = table_.actor(holder)[stat];
        equipped += curve.at(level + card.karta->stats[index]) - curve.at(level);
      }
      worth.played = equipped;
    }
    worths_.cards[id] = worth;
  }

  void weigh_actor(ActorId id, Slot stand_in) {
    const ActorKind& kind = rules_.actors[id];
    Worth sum = 0;
    Worth count = 0;
    for (const std::vector<CardId>& tier : kind.tiers) {
      for (const CardId card : tier) sum += std::max<Worth>(0, worths_.cards[card].played);
      count += static_cast<Worth>(tier.size());
    }
    Worth ability = 0;
    for (const AbilityId own : kind.abilities) {
      if (appraisals_++ > most_appraisals) break;
      ability = std::max(ability, of_play(rules_.abilities[own].play, stand_in, Card::none));
    }
    Worths::OfActor& worth = worths_.actors[id];
    const Expr most_plays = kind.turn.max_plays;
    worth.card = count > 0 ? sum / count : 0;
    worth.turn = std::clamp<Worth>(worth.card * (most_plays.is(1) ? 1 : plays_a_turn) + ability,
                                   hp_worth, hp_worth * std::max(10, kind.hp));

    // What it leaves behind is as good as on the table already.
    Worth legacy = 0;
    Appraiser appraiser(table_, worths_, table_.actor(stand_in).side);
    for (const RuleId own : kind.rules) {
      const Rule& rule = rules_.rules[own];
      if (rule.on == Trigger::out && !rule.of) legacy += appraiser.of_rule(rule, stand_in);
    }
    worth.life = saturate(2 * hp_worth + 2 * worth.turn + std::max<Worth>(0, legacy));
  }

  void weigh_cards_and_actors() {
    if (table_.slots_used == 0) return;
    std::vector<Slot> holders(rules_.cards.size(), 0);
    std::vector<Slot> stand_ins(rules_.actors.size(), table_.seats().back());
    for (const Slot slot : table_.seats()) {
      stand_ins[table_.actor(slot).kind] = slot;
      for (const Card card : table_.row(slot).all()) holders[table_.kind_of(card)] = slot;
    }
    for (std::size_t id = 0; id < holders.size(); ++id) {
      weigh_card(static_cast<CardId>(id), holders[id]);
    }
    for (std::size_t id = 0; id < stand_ins.size(); ++id) {
      weigh_actor(static_cast<ActorId>(id), stand_ins[id]);
    }
    worths_.stake = 10 * hp_worth;
    for (const SideKind& side : rules_.sides) {
      Worth sum = 0;
      for (const ActorId id : side.actors) {
        sum += worths_.actors[id].life + hp_worth * rules_.actors[id].hp;
      }
      worths_.stake = std::max<Worth>(worths_.stake, saturate(sum));
    }
  }

  // Stats and tracks.

  /// Even steps over a short range, and doubling ones over a long one.
  [[nodiscard]] std::vector<std::int32_t> levels_of(Value value, Slot owner) const {
    constexpr std::int32_t steps = 12;
    constexpr std::int32_t short_range = 1000;
    const auto bound = [&](Expr expr) {
      return saturate(read(table_, expr, owner), limits::stored);
    };
    const std::int32_t low = is_track(value) ? bound(rules_.track(value).min) : 0;
    const std::int32_t high =
        std::max(low, bound(is_track(value) ? rules_.track(value).max : Expr{rules_.stat_max}));
    std::vector<std::int32_t> levels{low, high, std::clamp(1, low, high), std::clamp(0, low, high)};
    for (std::int32_t step = 1; step < steps; ++step) {
      if (high - low <= short_range) {
        levels.push_back(low + (high - low) * step / steps);
        continue;
      }
      for (const std::int32_t level : {1 << step, -(1 << step), step < 4 ? 3 << step >> 1 : 0}) {
        levels.push_back(std::clamp(level, low, high));
      }
    }
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    return levels;
  }

  /// A play counts for what it does each time, and a little for being within reach.
  Worth of_holding(Appraiser& appraiser, const Holding& holding) {
    ++appraisals_;
    if (holding.rule != nullptr) return appraiser.of_rule(*holding.rule, holding.holder);
    const Play& play = *holding.play;
    const Context context = likely_context(table_, holding.holder, play.aim, holding.card);
    const Reader read(table_, context);
    std::int64_t reach = likelihood(rules_.code, read, play.condition);
    for (const Payment& payment : play.pay) {
      const std::int32_t have = value_of(table_, holding.holder, payment.value);
      reach = reach * likelihood(Op::at_least, have, read(payment.amount)) / certain;
    }
    const Worth price = purse_worth * saturate(read(play.cost), limits::stored);
    const Worth effect = appraiser.of_effect(play.effect, context);
    const int sign = worths_.sympathy(side_, table_.actor(holding.holder).side);
    const Worth use = sign * std::max<Worth>(0, sign * effect);
    return ((use - sign * price) * plays_a_turn * lasting_rounds + use * reach / certain / 2) /
           std::max(holding.among, 3);
  }

  /// The turns that an actor's speed earns it in the next few rounds.
  [[nodiscard]] Worth of_speed(Slot slot) const {
    const SpeedSettings& speed = rules_.speed;
    if (!table_.actor(slot).has_speed) return 0;
    const Worth turns = 2 * lasting_rounds * worths_.actors[table_.actor(slot).kind].turn;
    switch (speed.system) {
      case SpeedSettings::System::marker:
        return turns / (speed.track - speed_position(table_, slot));
      case SpeedSettings::System::lanes:
        return turns / std::max(1, speed.lanes[lane_of(table_, slot)]);
      default: {
        const Worth now = tick_speed(table_, slot);
        return 2 * turns * now / (now + std::max(1, table_.kind(slot).stats[2]));
      }
    }
  }

  [[nodiscard]] bool is_scored(Value value) const {
    return rules_.end.by_most && Reads(rules_.code).add(rules_.end.most).has(value);
  }

  Curve draw_curve(Value value, Slots owners, const std::vector<const Holding*>& readers) {
    const Scope scope = rules_.scope(value);
    const State laid_out = table_;
    Appraiser appraiser(table_, worths_, side_);
    appraiser.ignored = value;
    const Worth saved = is_spent(value) ? saved_point : 0;
    Curve curve;
    for (const std::int32_t level : levels_of(value, table_.first_of(owners))) {
      Worth sum = 0;
      for (const Slot slot : table_.each_of(owners)) {
        (is_track(value) ? track_cell(table_, value, scope == Scope::side ? side_ : slot)
                         : table_.actor(slot)[value]) = level;
        if (value == Value::speed) sum += of_speed(slot);
      }
      if (is_scored(value)) sum += points_of(table_, worths_, side_);
      for (const Holding* holding : readers) sum += of_holding(appraiser, *holding);
      sum /= scope == Scope::actor ? std::popcount(owners) : 1;
      curve.knots.push_back({level, saturate(sum + saved * level)});
    }
    table_.restore(laid_out);

    const Worth start = curve.at(value_of(table_, table_.first_of(owners), value));
    for (Curve::Knot& knot : curve.knots) knot.worth -= start;
    const auto is_level = [](const Curve::Knot& knot) { return knot.worth == 0; };
    return std::all_of(curve.knots.begin(), curve.knots.end(), is_level) ? Curve{} : curve;
  }

  void weigh(Value value) {
    std::vector<const Holding*> readers;
    for (const Holding& holding : holdings_) {
      if (holding.reads.has(value)) readers.push_back(&holding);
    }
    const bool does_anything = !readers.empty() || value == Value::speed || is_scored(value);
    bool weighed = false;
    for (side_ = 0; side_ < table_.side_count(); ++side_) {
      Curve& curve = worths_.curves[static_cast<int>(value) * limits::sides + side_];
      Slots owners = rules_.scope(value) == Scope::game ? table_.living : table_.living_of(side_);
      if (is_track(value)) owners = table_.among(owners, rules_.track(value).who);
      if (does_anything && owners != 0 && appraisals_ < most_appraisals) {
        curve = draw_curve(value, owners, readers);
      }
      weighed |= !curve.knots.empty();
    }
    if (weighed) worths_.weighed.push_back(value);
  }

  const Ruleset& rules_;
  Game table_;
  Worths worths_;
  std::vector<Holding> holdings_;
  SideId side_ = 0;  ///< Whose curve is being drawn.
  int appraisals_ = 0;
};

}  // namespace

Worths study(const Ruleset& rules, Ambition ambition) { return Study(rules, ambition).finish(); }

}  // namespace attrition::engine

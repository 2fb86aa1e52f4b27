#include "bots/curve_drawing.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "bots/appraiser.hpp"
#include "bots/likelihood.hpp"
#include "bots/standing.hpp"
#include "expedition/expedition.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "ruleset/sorting.hpp"

namespace attrition::engine {
namespace {

constexpr Worth saved_point = 5;  // Of a value that plays spend, besides what it unlocks.

class CurveDrawer {
 public:
  CurveDrawer(Game& table, const Repertoire& repertoire, Worths& worths, int& appraisals_left)
      : rules_(table.rules),
        table_(table),
        repertoire_(repertoire),
        worths_(worths),
        appraisals_left_(appraisals_left) {}

  void weigh(Value value) {
    const std::vector<const Asset*> readers = repertoire_.readers_of(value);
    const bool does_anything = !readers.empty() || value == Value::speed || is_scored(value);
    for (side_ = 0; side_ < table_.side_count(); ++side_) {
      Curve& curve = worths_.curves[static_cast<int>(value) * limits::sides + side_];
      Slots owners = rules_.scope(value) == Scope::game ? table_.living : table_.living_of(side_);
      if (is_track(value)) owners = table_.among(owners, rules_.track(value).who);
      if (does_anything && owners != 0 && appraisals_left_ > 0) {
        curve = draw_curve(value, owners, readers);
      }
    }
  }

 private:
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
    sort_range(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    return levels;
  }

  /// A play counts for what it does each time, and a little for being within reach.
  Worth of_asset(Appraiser& appraiser, const Asset& asset) {
    --appraisals_left_;
    if (asset.rule != nullptr) return appraiser.of_rule(*asset.rule, asset.holder);
    const Play& play = *asset.play;
    const Context context = likely_context(table_, asset.holder, play.aim, asset.card);
    const Evaluator read(table_, context);
    std::int64_t reach = likelihood(rules_.code, read, play.condition);
    for (const Payment& payment : play.pay) {
      const std::int32_t have = value_of(table_, asset.holder, payment.value);
      reach = reach * likelihood(Op::at_least, have, read(payment.amount)) / certain;
    }
    const Worth price = purse_worth * saturate(read(play.cost), limits::stored);
    const Worth effect = appraiser.of_effect(play.effect, context);
    const int sign = worths_.sympathy(side_, table_.actor(asset.holder).side);
    const Worth use = sign * std::max<Worth>(0, sign * effect);
    return ((use - sign * price) * plays_a_turn * lasting_rounds + use * reach / certain / 2) /
           std::max(asset.among, 3);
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
      case SpeedSettings::System::none: break;
      case SpeedSettings::System::ticks: {
        const Worth now = tick_speed(table_, slot);
        return 2 * turns * now / (now + std::max(1, table_.kind(slot).stats[2]));
      }
    }
    return 0;
  }

  [[nodiscard]] bool is_scored(Value value) const {
    return std::any_of(rules_.end.scores.begin(), rules_.end.scores.end(), [&](const Score& score) {
      return footprint_of(rules_.code, score.measure).reads_value(value);
    });
  }

  Curve draw_curve(Value value, Slots owners, const std::vector<const Asset*>& readers) {
    const Scope scope = rules_.scope(value);
    const State laid_out = table_;
    Appraiser appraiser(table_, worths_, side_);
    appraiser.ignored = value;
    const Worth saved = repertoire_.spends(value) ? saved_point : 0;
    std::vector<Curve::Knot> knots;
    for (const std::int32_t level : levels_of(value, table_.first_of(owners))) {
      Worth sum = 0;
      for (const Slot slot : table_.each_of(owners)) {
        (is_track(value) ? track_cell(table_, value, scope == Scope::side ? side_ : slot)
                         : table_.actor(slot)[value]) = level;
        if (value == Value::speed) sum += of_speed(slot);
      }
      if (is_scored(value)) sum += points_of(table_, worths_, side_);
      for (const Asset* asset : readers) sum += of_asset(appraiser, *asset);
      sum /= scope == Scope::actor ? std::popcount(owners) : 1;
      knots.push_back({level, saturate(sum + saved * level)});
    }
    table_.restore(laid_out);

    const Worth start = Curve(knots).at(value_of(table_, table_.first_of(owners), value));
    for (Curve::Knot& knot : knots) knot.worth -= start;
    const auto is_level = [](const Curve::Knot& knot) { return knot.worth == 0; };
    return std::all_of(knots.begin(), knots.end(), is_level) ? Curve() : Curve(std::move(knots));
  }

  const Ruleset& rules_;
  Game& table_;
  const Repertoire& repertoire_;
  Worths& worths_;
  int& appraisals_left_;
  SideId side_ = 0;  ///< Whose curve is being drawn.
};

}  // namespace

void draw_curves(Game& table, const Repertoire& repertoire, Worths& worths, int& appraisals_left) {
  const Ruleset& rules = table.rules;
  CurveDrawer drawer(table, repertoire, worths, appraisals_left);
  for (int index = 0; index < value_count + static_cast<int>(rules.tracks.size()); ++index) {
    const auto value = static_cast<Value>(index);
    // If `fighting` had a worth, cards that need a fight would make bots prolong one.
    if (rules.dungeon && value == rules.dungeon->track(Gauge::fighting)) continue;
    if ((is_stat(value) || is_track(value)) && !worths.is_purse(value)) drawer.weigh(value);
  }
}

}  // namespace attrition::engine

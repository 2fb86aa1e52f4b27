#include "bots/expedition/town_plan.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "bots/standing.hpp"
#include "expedition/town.hpp"
#include "machine/evaluator.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/values.hpp"

namespace attrition::engine {
namespace {

class WeekPlanner {
 public:
  WeekPlanner(const Game& known, Game& trial, const Worths& worths)
      : known_(known),
        trial_(trial),
        campaign_(*dungeon_of(known).campaign),
        gold_(gauge(known, Gauge::gold)),
        spare_heroes_(std::popcount(expedition_of(known).roster & ~expedition_of(known).busy) -
                      campaign_.party),
        standing_(baseline_.measure(known, worths, hero_side)) {}

  /// The order of business, and the merit of the action within it. Below `end` for what is not
  /// worth doing.
  std::pair<int, Worth> rank(Action action, Generator& generator) {
    constexpr std::pair<int, Worth> never{-1, 0};
    switch (action.kind) {
      case Action::Kind::recruit: {
        const bool is_rich = gold_ >= 2 * read(known_, campaign_.recruit_cost, action.actor);
        if (spare_heroes_ >= (is_rich ? campaign_.party : 0)) return never;
        return {spare_heroes_ < 0 ? 5 : 3, generator.below(1000)};
      }
      case Action::Kind::use: {
        const Worth merit = merit_of_service(action);
        return merit > 0 ? std::pair(4, merit) : never;
      }
      case Action::Kind::send:
        return is_unfit(action.target) ? never : std::pair(2, fitness_of(action.target));
      case Action::Kind::embark: return {1, 0};
      default: return {0, 0};
    }
  }

 private:
  const Game& with_only(Slot hero) {
    trial_.restore(known_);
    trial_.living = only(hero);
    return trial_;
  }

  Worth fitness_of(Slot hero) { return baseline_.standing_in(with_only(hero)); }

  /// Whether a party with this hero would turn back at the entrance.
  bool is_unfit(Slot hero) {
    const auto& gives_up = dungeon_of(known_).retreat.bots_if;
    return gives_up && read(with_only(hero), *gives_up, hero) != 0;
  }

  /// What it gains for each piece of gold, which is good for nothing else.
  Worth merit_of_service(Action action) {
    if (objection(known_, action)) return 0;
    trial_.restore(known_);
    apply(trial_, action);
    std::int32_t& purse = track_cell(trial_, dungeon_of(known_).track(Gauge::gold), 0);
    const Worth price = std::max(0, gold_ - std::exchange(purse, gold_));
    const Worth gain = baseline_.standing_in(trial_) - standing_;

    const Service& service = campaign_.services[service_index(known_, action.id)];
    // What is built for the camp may pay off only in later weeks.
    if (service.shared && gain >= 0 && price > 0 && gold_ >= 2 * price)
      return 1 + 100 * gain / price;
    const Worth life = hp_worth * known_.actor(action.actor)[Value::max_hp];
    const Worth least = !service.stay || is_unfit(action.actor) ? 0
                        : spare_heroes_ > 0                     ? life / 10
                                                                : life / 2;
    return gain > least ? 1 + 100 * gain / (price + 1) : 0;
  }

  const Game& known_;
  Game& trial_;
  const Campaign& campaign_;
  std::int32_t gold_;
  int spare_heroes_;
  Baseline baseline_;
  Worth standing_;
};

}  // namespace

Action plan_week(const Game& known, Game& trial, const Worths& worths,
                 std::span<const Action> legal, Generator& generator) {
  WeekPlanner planner(known, trial, worths);
  Action best = legal.back();
  std::pair<int, Worth> best_rank{0, 0};
  for (const Action action : legal) {
    const auto rank = planner.rank(action, generator);
    if (rank <= best_rank) continue;
    best_rank = rank;
    best = action;
  }
  return best;
}

}  // namespace attrition::engine

#include "lab/review/loops.hpp"

#include <algorithm>

#include "learning/lookahead.hpp"
#include "rules/driver.hpp"
#include "rules/endings.hpp"
#include "rules/legal.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

namespace {

constexpr int longest_line = 20;
constexpr std::size_t longest_lap = 12;
/// More than any pool of mana, hp or cards is likely to pay for.
constexpr int laps_to_prove = 100;
/// Where the laps win the game sooner.
constexpr int fewest_laps = 3;

std::vector<std::string> ids_played(const Ruleset& rules, std::span<const Action> lap) {
  std::set<std::string> ids;
  for (const Action action : lap) {
    if (is_play(action))
      ids.insert(action.kind == Action::Kind::use ? rules.abilities[action.id].id
                                                  : rules.cards[action.id].id);
  }
  return {ids.begin(), ids.end()};
}

/// What a lap did to one side.
struct Balance {
  bool gains = false;
  bool spends = false;
};

Balance balance_of(const Game& before, const Game& after, SideId side) {
  const Capacity& capacity = after.rules.plan.capacity;
  Balance balance{.gains = after.living != before.living ||
                           !std::equal(after.numbers(nobody),
                                       after.numbers(nobody) + capacity.shared_tracks,
                                       before.numbers(nobody))};
  for (const Slot slot : after.each_of(after.living & before.living)) {
    const bool is_own = after.actor(slot).side == side;
    const auto weigh = [&](int change) {
      balance.gains |= is_own ? change > 0 : change != 0;
      balance.spends |= is_own && change < 0;
    };
    for (int cell = -capacity.actor_tracks; cell < static_cast<int>(Value::turns); ++cell)
      weigh(after.numbers(slot)[cell] - before.numbers(slot)[cell]);
    const auto in_use = [&](const Game& game) {
      return static_cast<int>(game.row(slot).all().size()) - game.count(slot, Pile::lost);
    };
    weigh(in_use(after) - in_use(before));
    weigh(after.count(slot, Pile::hand) - before.count(slot, Pile::hand));
    if (!is_own) weigh(after.count(slot, Pile::deck) - before.count(slot, Pile::deck));
  }
  return balance;
}

}  // namespace

bool take_lap(Game& game, std::span<const Action> lap, std::vector<Action>* taken) {
  for (const Action action : lap) {
    if (objection(game, action)) return false;
    apply(game, action);
    if (taken != nullptr) taken->push_back(action);
  }
  return true;
}

void LoopFinder::search(const Game& game, Generator& generator, std::vector<Loop>& loops) {
  const SideId side = game.actor(to_act(game)).side;
  line_.restore(game);
  taken_.clear();
  pauses_.assign(1, 0);
  while (taken_.size() < longest_line && !line_.over()) {
    list_legal(line_, legal_);
    const bool is_own = line_.actor(to_act(line_)).side == side;
    std::erase_if(legal_, [](Action action) {
      return action.kind == Action::Kind::end || is_rest(action) || is_expedition(action);
    });
    if (legal_.empty()) return;
    // The others let it happen.
    taken_.push_back(is_own ? legal_[generator.below(static_cast<std::uint32_t>(legal_.size()))]
                            : legal_.back());
    apply(line_, taken_.back());
    if (!is_quiet(line_)) continue;
    if (line_.over() || !is_same_turn(line_, game)) return;
    try_laps(loops);
    pauses_.push_back(taken_.size());
  }
}

void LoopFinder::try_laps(std::vector<Loop>& loops) {
  for (auto pause = pauses_.rbegin();
       pause != pauses_.rend() && taken_.size() - *pause <= longest_lap; ++pause) {
    const std::span<const Action> lap = std::span(taken_).subspan(*pause);
    if (objection(line_, lap.front())) continue;
    std::vector<std::string> ids = ids_played(line_.rules, lap);
    if (known_.contains(ids) || !repeats(lap)) continue;
    known_.insert(ids);
    loops.push_back({{taken_.begin(), taken_.end() - std::ssize(lap)},
                     {lap.begin(), lap.end()},
                     std::move(ids)});
  }
}

bool LoopFinder::repeats(std::span<const Action> lap) {
  const SideId side = line_.actor(to_act(line_)).side;
  trial_.restore(line_);
  // Enemies must outlast the trial, or a few blows that end the game would pass for a loop.
  for (const Slot slot : trial_.each_of(trial_.living & ~trial_.side(side).members))
    trial_.actor(slot)[Value::hp] = trial_.actor(slot)[Value::max_hp] = limits::stored / 2;
  Balance balance;
  for (int laps = 0; laps < laps_to_prove; ++laps) {
    before_.restore(trial_);
    const bool is_whole = take_lap(trial_, lap);
    if (trial_.over())
      return laps >= fewest_laps && !balance.spends &&
             (trial_.result.winner == side || is_unfinished(trial_.result));
    if (!is_whole || !is_same_turn(trial_, line_)) return false;
    balance = balance_of(before_, trial_, side);
    // Later on, what it gains may have reached a limit.
    if (laps < 2 && !balance.gains) return false;
  }
  return !balance.spends;
}

}  // namespace attrition::engine

#include "stall/stall.hpp"

#include <algorithm>
#include <array>

#include "stall/known_words.hpp"

namespace attrition::engine {
namespace {

/// One depth-first search. A deep one can be stuck in a line where some number only grows, so
/// shallow ones look for short cycles first. Each stops once `until` 16ths of the budget are spent.
struct Dive {
  std::size_t depth = 0;
  std::int64_t until = 0;
};
constexpr std::array dives{Dive{12, 2}, Dive{100, 3}, Dive{40'000, 12}};

}  // namespace

Stall find_stall(const Ruleset& rules, std::int64_t nodes, std::uint64_t seed) {
  const Influence influence = find_influence(rules);
  Uncapped play(rules);
  LongGameSearch search(play, influence, seed);
  const SeededGame& best = search.best();
  const auto sixteenths = [&](std::int64_t share) { return nodes * share / 16; };

  if (!knows_every_word(rules)) {
    search.play_bots(nodes, limits::result);
    Stall stall{
        .rounds = best.rounds, .game = best, .has_unknown_word = true, .nodes = play.spent()};
    stall.game.cycle.reset();
    return stall;
  }

  Stall stall{.measure = find_measure(rules)};
  const std::int32_t last_round = stall.measure ? stall.measure->last_round : limits::result;
  const auto is_settled = [&] {
    return best.cycle || stall.cycle || stall.exhaustive ||
           (best.finished && best.rounds == last_round);
  };
  search.play_bots(std::min<std::int64_t>(sixteenths(1), 20'000), last_round);
  for (const Dive dive : dives) {
    const bool is_last = dive.depth == dives.back().depth;
    if (is_settled() || (stall.measure && !is_last)) continue;
    const Exploration found = explore(play, influence, sixteenths(dive.until), dive.depth);
    stall.cycle = found.cycle;
    stall.exhaustive = found.complete;
    stall.ran_away |= found.ran_away;
    stall.positions = found.rounds_left.size();
    if (found.complete) stall.rounds = found.longest;
    if (is_settled() || is_last) search.follow(found, sixteenths(is_settled() ? 15 : 13));
  }
  // A cycle that needs rare luck is no use to watch, and another may need none.
  if (!is_settled() || (stall.cycle && !best.cycle)) search.play_bots(nodes, last_round);

  stall.game = best;
  stall.nodes = play.spent();
  if (best.cycle) stall.cycle = best.cycle;
  stall.rounds = std::max(stall.rounds, best.rounds);
  stall.is_longest = stall.exhaustive || stall.rounds == last_round;
  stall.verdict = stall.cycle                         ? Stall::Verdict::endless
                  : stall.exhaustive || stall.measure ? Stall::Verdict::ends
                                                      : Stall::Verdict::unknown;
  return stall;
}

}  // namespace attrition::engine

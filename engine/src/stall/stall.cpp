#include "stall/stall.hpp"

#include <algorithm>

#include "stall/habits.hpp"

namespace attrition::engine {
namespace {

/// The searches run in turn, each until a total of so many 32nds of the budget is spent. The last
/// two 32nds are left for explaining the verdict.
class StallSearch {
 public:
  StallSearch(const Ruleset& rules, std::int64_t nodes, std::uint64_t seed, EndProof proof)
      : influence_(find_influence(rules)),
        play_(rules),
        games_(play_, influence_, seed),
        nodes_(nodes),
        seed_(seed),
        stall_{.proof = std::move(proof)} {}

  Stall run() {
    games_.play_bots(std::min<std::int64_t>(share(2), 20'000), last_round());
    if (!stall_.proof.holds()) {
      // Cycles are sought where they are likely first. A deep search can be stuck in a line where
      // some number only grows.
      search_habits(LuckHelps::no, 5);
      search_to_depth(12, 6);
      search_to_depth(100, 7);
      search_habits(LuckHelps::yes, 15);
    }
    search_to_depth(40'000, 24);
    if (const std::optional<Cycle>& cycle = stall_.cycle; cycle && !best().cycle)
      games_.follow(cycle->line, std::min(share(26), play_.spent() + share(2)));
    // A cycle that needs rare luck has no replay, so the bots look for one that does.
    if (!is_settled() || (stall_.cycle && !best().cycle)) games_.play_bots(share(30), last_round());

    stall_.game = best();
    stall_.nodes = play_.spent();
    if (best().cycle) stall_.cycle = best().cycle;
    stall_.rounds = std::max(stall_.rounds, best().rounds);
    stall_.is_longest = stall_.exhaustive || stall_.rounds == last_round();
    stall_.verdict = stall_.cycle                                ? Stall::Verdict::endless
                     : stall_.exhaustive || stall_.proof.holds() ? Stall::Verdict::ends
                                                                 : Stall::Verdict::unknown;
    return std::move(stall_);
  }

 private:
  [[nodiscard]] std::int64_t share(std::int64_t parts) const { return nodes_ * parts / 32; }
  [[nodiscard]] const SeededGame& best() const { return games_.best(); }
  [[nodiscard]] std::int32_t last_round() const {
    return stall_.proof.last_round.value_or(limits::result);
  }
  [[nodiscard]] bool is_settled() const {
    return best().cycle || stall_.cycle || stall_.exhaustive ||
           (best().finished && best().rounds == last_round());
  }

  void search_habits(LuckHelps helps, std::int64_t until) {
    if (is_settled()) return;
    stall_.cycle = try_habits(play_, influence_, seed_, helps, share(until));
    if (stall_.cycle && stall_.cycle->line.is_from_one_seed()) games_.adopt(*stall_.cycle);
  }

  void search_to_depth(std::size_t depth, std::int64_t until) {
    if (is_settled()) return;
    const Exploration found = explore(play_, influence_, share(until), depth);
    stall_.cycle = found.cycle;
    stall_.exhaustive = found.complete;
    stall_.ran_away |= found.ran_away;
    stall_.positions = found.rounds_left.size();
    if (found.complete) stall_.rounds = found.longest;
    if (found.complete) games_.follow(found, share(30));
    if (!is_settled() && depth > 100) games_.follow(found, share(26));
  }

  Influence influence_;
  UncappedPlay play_;
  LongGameSearch games_;
  std::int64_t nodes_;
  std::uint64_t seed_;
  Stall stall_;
};

}  // namespace

Stall search_for_stall(const Ruleset& rules, std::int64_t nodes, std::uint64_t seed,
                       EndProof proof) {
  return StallSearch(rules, nodes, seed, std::move(proof)).run();
}

Stall find_stall(const Ruleset& rules, std::int64_t nodes, std::uint64_t seed) {
  proof::Effort effort = usual_effort;
  return search_for_stall(rules, nodes, seed, prove_end(rules, effort));
}

}  // namespace attrition::engine

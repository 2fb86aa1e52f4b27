#include "api/stall_report.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "document/english.hpp"
#include "session/replay.hpp"
#include "session/session.hpp"

namespace attrition::engine {
namespace {

constexpr std::array<std::string_view, 3> verdict_names{"ends", "endless", "unknown"};

std::string why_endless(const Cycle& cycle) {
  const std::string actions = count_of(static_cast<std::int64_t>(cycle.actions), "action");
  const std::string lap = cycle.rounds == 0 ? actions + ", within the round,"
                          : cycle.actions == 0
                              ? count_of(cycle.rounds, "round") + ", in which nobody acts,"
                              : actions + " over " + count_of(cycle.rounds, "round");
  return fill_in("From round {}, {} can bring back the very same position, again and again.",
                 {cycle.round, lap});
}

std::string why_it_falls(const Ruleset& rules, const Measure& measure) {
  const auto name = [&] { return rules.actors[measure.actor].name; };
  switch (measure.kind) {
    case Measure::Kind::fatigue:
      return name() +
             "'s deck must run out, and fatigue then outgrows all the healing and armor to be had.";
    case Measure::Kind::decked:
      return name() +
             " must draw every turn from a deck that is not refilled for ever, and so must lose.";
    case Measure::Kind::exhaustion:
      return name() +
             " must play or rest every turn, and the cards that this loses never all come back.";
    case Measure::Kind::clock: break;
  }
  return fill_in(
      "No round can go on for ever, and nothing can put off the ending ({}) past round {}.",
      {rules.word(measure.cause), measure.last_round});
}

std::string stall_reason(const Ruleset& rules, const Stall& stall) {
  const auto positions = static_cast<std::int64_t>(stall.positions);
  if (stall.cycle) return why_endless(*stall.cycle);
  if (stall.exhaustive) {
    return fill_in(
        "Every choice and every turn of luck was tried, through {}, and all of them end.",
        {count_of(positions, "position")});
  }
  if (stall.measure) return why_it_falls(rules, *stall.measure);
  if (stall.has_unknown_word) return "The ruleset uses a word that no proof takes account of.";
  if (stall.ran_away) {
    return "An action sets off more work than the engine allows, so it could not be followed to "
           "its end.";
  }
  return fill_in(
      "No cycle turned up in {}, there are more, and no rule was found that must end the game.",
      {count_of(positions, "position")});
}

/// With the safety cap on rounds raised, if the game would meet it.
std::shared_ptr<const LoadedRuleset> ruleset_for(
    const SeededGame& found, const std::shared_ptr<const LoadedRuleset>& ruleset) {
  if (found.rounds < ruleset->rules.end.max_rounds) return ruleset;
  const std::int32_t cap = std::min(found.rounds + 1, limits::stored);
  return load_ruleset_tree(ruleset->resolved,
                           {.overrides = {"end.max_rounds=" + std::to_string(cap)}});
}

}  // namespace

Node stall_report(const std::shared_ptr<const LoadedRuleset>& ruleset, std::int64_t nodes,
                  std::uint64_t seed) {
  const Stall stall = find_stall(ruleset->rules, nodes, seed);
  const SeededGame& found = stall.game;
  Session session(ruleset_for(found, ruleset), found.seed);
  for (const Action action : found.actions) {
    if (!session.game().over()) session.apply(action);
  }
  const bool is_whole = session.step() == found.actions.size();

  Node report = Node::table({
      {"verdict", verdict_names[static_cast<int>(stall.verdict)]},
      {"reason", stall_reason(ruleset->rules, stall)},
      {"longest", Node::table({
                      {"rounds", stall.rounds},
                      {"exact", stall.is_longest && session.game().round == stall.rounds},
                      {"replayed", std::min(session.game().round, stall.rounds)},
                  })},
  });
  if (const auto& cycle = stall.cycle) {
    const bool is_shown = found.cycle && is_whole;
    const std::size_t step = is_shown ? session.step() - cycle->actions : 0;
    if (is_shown)
      session.note({step, "The cycle starts here, and the replay ends where it comes round."});
    report.add("cycle", Node::table({{"round", cycle->round},
                                     {"rounds", cycle->rounds},
                                     {"actions", cycle->actions},
                                     {"step", is_shown ? Node(step) : Node()}}));
  }
  report.add("nodes", stall.nodes);
  report.add("replay", record_of(session));
  return report;
}

}  // namespace attrition::engine

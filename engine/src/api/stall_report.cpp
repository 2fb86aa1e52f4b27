#include "api/stall_report.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "session/replay.hpp"
#include "session/session.hpp"
#include "stall/cycle_analysis.hpp"
#include "stall/proof_text.hpp"
#include "stall/remedies.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// The rounds that a suggested clock allows if the bots finish no game.
constexpr std::int32_t default_clock_rounds = 20;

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

std::string stall_reason(const Ruleset& rules, const Stall& stall) {
  const std::string positions =
      stall.positions == 1 ? "1 position"
                           : with_commas(static_cast<std::int64_t>(stall.positions)) + " positions";
  if (stall.cycle) return why_endless(*stall.cycle);
  if (stall.exhaustive) {
    return fill_in(
        "Every choice and every turn of luck was tried, through {}, and all of them end.",
        {positions});
  }
  if (stall.proof.holds()) return why_it_ends(rules, stall.proof);
  if (stall.ran_away) {
    return "An action sets off more work than the engine allows, so it could not be followed to "
           "its end.";
  }
  return fill_in(
      "No cycle turned up in {}, there are more, and no rule was found that must end the game.",
      {positions});
}

std::string who_must_want_it(const Ruleset& rules, const CycleAnalysis& analysis) {
  std::vector<std::string> names;
  int players = 0;
  for (SideId id = 0; const SideKind& side : rules.sides) {
    players += side.player ? 1 : 0;
    if ((analysis.forced_by & only_side(id++)) != 0) names.push_back(side.name);
  }
  if (!analysis.is_tried) return "More nodes are needed to tell whether one side can force it.";
  const std::string against = rules.sides.size() > 1 ? " against the greedy bot" : "";
  if (!names.empty()) {
    return fill_in(
        "{} can force it alone: from there, with ordinary luck{}, {} games in {} went on for {} "
        "more rounds.",
        {series(names, "or"), against, CycleAnalysis::trials, CycleAnalysis::trials,
         CycleAnalysis::trial_rounds});
  }
  return fill_in("It seems to need {}: no side alone could keep it up{}.",
                 {players > 1              ? "every side to agree"
                  : rules.sides.size() > 1 ? "luck, or the other side's help"
                                           : "luck",
                  against});
}

/// What the cycle is made of, and who must want it.
void describe_cycle(Node& cycle, const Ruleset& rules, const CycleAnalysis& analysis) {
  Node cards = Node::list();
  Node abilities = Node::list();
  std::vector<std::string> rule_names;
  std::vector<std::string> names;
  for (const Origin cause : analysis.causes) {
    const std::string name = origin_name(rules, cause);
    if (cause.kind == Origin::Kind::card) cards.push(rules.cards[cause.id].id);
    if (cause.kind == Origin::Kind::ability) abilities.push(rules.abilities[cause.id].id);
    if (name.empty() || contains(names, name)) continue;
    if (cause.kind == Origin::Kind::rule) rule_names.push_back(name);
    names.push_back(name);
  }
  Node sides = Node::list();
  for (SideId id = 0; const SideKind& side : rules.sides) {
    if ((analysis.forced_by & only_side(id++)) != 0) sides.push(side.id);
  }
  cycle.add("script", string_list(analysis.script));
  cycle.add("cards", cards);
  cycle.add("abilities", abilities);
  cycle.add("rules", string_list(rule_names));
  cycle.add("forced_by", analysis.is_tried ? sides : Node());
  cycle.add("text", string_list({names.empty() ? "No card, ability or rule does anything in it."
                                               : "It is made of " + series(names) + '.',
                                 who_must_want_it(rules, analysis)}));
}

Node remedies_of(const LoadedRuleset& ruleset, std::int32_t usual_rounds, proof::Effort effort) {
  Node remedies = Node::list();
  for (const Remedy& remedy : find_remedies(ruleset, usual_rounds, effort)) {
    remedies.push(
        Node::table({{"name", remedy.name},
                     {"set", remedy.changes},
                     {"last_round", remedy.last_round ? Node(*remedy.last_round) : Node()}}));
  }
  return remedies;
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
  // What is left of the budget goes on explaining the verdict.
  UncappedPlay play(ruleset->rules);
  play.spend(stall.nodes);
  const proof::Effort effort{std::clamp(30 * nodes, usual_effort.left / 30, usual_effort.left)};
  if (const auto& cycle = stall.cycle) {
    const bool is_shown = found.cycle && is_whole;
    const std::size_t step = is_shown ? session.step() - cycle->actions : 0;
    if (is_shown)
      session.note({step, "The cycle starts here, and the replay ends where it comes round."});
    Node described = Node::table({{"round", cycle->round},
                                  {"rounds", cycle->rounds},
                                  {"actions", cycle->actions},
                                  {"step", is_shown ? Node(step) : Node()}});
    const std::int32_t usual = usual_length(play, seed, std::min(nodes, play.spent() + nodes / 64));
    describe_cycle(described, ruleset->rules, analyse_cycle(play, *cycle, nodes));
    report.add("cycle", described);
    report.add("remedies", remedies_of(*ruleset, usual > 0 ? usual : default_clock_rounds, effort));
  } else if (stall.proof.holds()) {
    report.add("certificate", certificate_of(ruleset->rules, stall.proof));
  } else if (stall.verdict == Stall::Verdict::unknown) {
    report.add("obstacles", string_list(obstacles_to(ruleset->rules, stall.proof, effort)));
  }
  report.add("nodes", play.spent());
  report.add("replay", record_of(session));
  return report;
}

}  // namespace attrition::engine

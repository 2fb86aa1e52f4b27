#include "lab/review/inspection.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "document/json.hpp"
#include "rules/driver.hpp"
#include "session/options.hpp"
#include "session/replay.hpp"
#include "text/actions.hpp"

namespace attrition::engine {

namespace {

enum EffortSum : std::uint8_t { games_counted, effort_counted };

// So many games tell roughly what one costs, and then well enough.
constexpr std::uint64_t first_sample = 2;
constexpr std::uint64_t second_sample = 16;
constexpr std::size_t most_actions_kept = 5000;

}  // namespace

Node Inspection::answer() const {
  Answer answer;
  for (const Finding& finding : findings()) answer.finding(finding.text);
  answer.field("games", games_played());
  sign(answer);
  write(answer);
  return answer.take();
}

void Inspection::schedule_within(std::uint64_t trial, std::uint64_t games, std::uint64_t effort) {
  const bool is_rationed = effort != 0 && games > first_sample;
  schedule({trial, 0, is_rationed ? first_sample : games});
  if (is_rationed) rations_.push_back({trial, games, effort, first_sample});
}

void Inspection::plan_ahead() {
  for (Ration& ration : rations_) {
    const std::uint64_t played = tally(ration.trial).bars("effort")[games_counted].count;
    if (played < ration.scheduled) continue;
    const std::uint64_t all = std::min(ration.games, ration.effort / effort_a_game(ration.trial));
    ration.scheduled = played < second_sample ? std::min(all, second_sample) : all;
    schedule({ration.trial, played, ration.scheduled});
    if (ration.scheduled == all) ration.games = 0;
  }
  std::erase_if(rations_, [](const Ration& ration) { return ration.games == 0; });
}

std::uint64_t Inspection::games_to_come() const {
  std::uint64_t games = 0;
  for (const Ration& ration : rations_) games += ration.games - ration.scheduled;
  return games;
}

void count_effort(const Simulation& simulation, Tally& tally) {
  Bars& sums = tally.bars("effort");
  sums.add(games_counted, Bar::no_game, 1);
  sums.add(effort_counted, Bar::no_game, simulation.effort);
}

std::uint64_t Inspection::effort_a_game(std::uint64_t trial) const {
  const Bars& sums = tally(trial).bars("effort");
  return 1 + sums[effort_counted].count / std::max<std::uint64_t>(sums[games_counted].count, 1);
}

void keep_game(Tally& tally, const std::string& name, std::uint64_t rank, const Ruleset& rules,
               const GameToKeep& kept) {
  tally.offer(name, rank, [&] {
    Game game(rules);
    start(game, kept.seed);
    Node script = Node::list();
    for (const Action action :
         kept.actions.first(std::min(kept.actions.size(), most_actions_kept))) {
      script.push(action_text(game, action));
      apply(game, action);
    }
    return write_json(Node::table({{"seed", std::to_string(kept.seed)},
                                   {"script", script},
                                   {"step", kept.step},
                                   {"note", kept.note}}));
  });
}

std::function<Node()> Inspection::replay_of(std::uint64_t trial, std::string name,
                                            std::shared_ptr<const LoadedRuleset> ruleset) const {
  return [this, trial, name = std::move(name), ruleset = std::move(ruleset)] {
    const std::string_view text = tally(trial).text(name);
    if (text.empty()) return Node();
    const Node kept = read_json(text);
    Session session(ruleset ? ruleset : setup().ruleset, read_seed(kept["seed"].string()));
    for (const Node& action : kept["script"].items()) session.apply(action.string());
    if (!kept["note"].string().empty())
      session.note({static_cast<std::size_t>(kept["step"].integer()), kept["note"].string()});
    return record_of(session);
  };
}

std::string points_text(const Estimate& difference) {
  const auto points = [](double share) { return decimal(100 * share, 1); };
  return fill_in("{} points ({} to {})",
                 {points(difference.value), points(difference.low), points(difference.high)});
}

}  // namespace attrition::engine

#include "lab/report/reporter.hpp"

#include "lab/report/measures.hpp"
#include "lab/report/sections.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

Reporter::Reporter(const Ruleset& rules, Tally& tally, Detail detail)
    : rules_(rules), tally_(tally) {
  log_.sinks = &sinks_;
  if (detail == Detail::outcomes) own_counters_.push_back(outcomes_section().count(rules, tally));
  if (detail == Detail::everything) {
    for (const ReportSection& section : all_sections()) {
      own_counters_.push_back(section.count(rules, tally));
    }
  }
  own_counters_.push_back(count_measures(rules, tally));
  for (const auto& counter : own_counters_) {
    if (counter) attach(*counter);
  }
}

void Reporter::attach(Counter& counter) {
  counters_.push_back(&counter);
  sinks_.add(counter, counter.hears);
}

const Game& Reporter::play(Simulation& simulation, std::uint64_t number,
                           std::vector<Action>* actions) {
  const Game& game = simulation.play(number, sinks_.wanted != 0 ? &log_ : nullptr, actions);
  finish(game, number);
  return game;
}

void Reporter::replay(std::uint64_t seed, std::span<const Action> actions, std::uint64_t number) {
  Game game(rules_);
  std::vector<Action> legal;
  game.log = &log_;
  start(game, seed);
  for (const Action action : actions) {
    list_legal(game, legal);
    log_.offer(legal.size());
    apply(game, action);
  }
  finish(game, number);
}

void Reporter::finish(const Game& game, std::uint64_t number) {
  tally_.summary.add(game, number);
  for (Counter* counter : counters_) counter->finish(game, number);
}

}  // namespace attrition::engine

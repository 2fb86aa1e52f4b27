#include "lab/report/reporter.hpp"

#include "game/driver.hpp"
#include "game/legal.hpp"
#include "lab/report/sections.hpp"

namespace attrition::engine {

Reporter::Reporter(const Ruleset& rules, Tally& tally, Detail detail)
    : rules_(rules), tally_(tally) {
  log_.witness = this;
  log_.wanted = 0;
  if (detail == Detail::outcomes) own_counters_.push_back(outcomes_section().count(rules, tally));
  if (detail == Detail::everything) {
    for (const ReportSection& section : all_sections()) {
      own_counters_.push_back(section.count(rules, tally));
    }
  }
  for (const auto& counter : own_counters_) {
    if (counter) attach(*counter);
  }
}

void Reporter::attach(Counter& counter) {
  counters_.push_back(&counter);
  log_.wanted |= counter.hears;
  for (std::size_t type = 0; type < audiences_.size(); ++type) {
    if ((counter.hears >> type & 1) != 0) audiences_[type].push_back(&counter);
  }
}

const Game& Reporter::play(Simulation& simulation, std::uint64_t number) {
  number_ = number;
  const Game& game = simulation.play(number, log_.wanted != 0 ? &log_ : nullptr);
  finish(game);
  return game;
}

void Reporter::replay(std::uint64_t seed, std::span<const Action> actions, std::uint64_t number) {
  number_ = number;
  Game game(rules_);
  std::vector<Action> legal;
  game.log = &log_;
  start(game, seed);
  for (const Action action : actions) {
    list_legal(game, legal);
    log_.offer(legal.size());
    apply(game, action);
  }
  finish(game);
}

void Reporter::hear(const Game& game, const Event& event) {
  for (Counter* counter : audiences_[static_cast<int>(event.type)]) {
    counter->hear(game, event, number_);
  }
}

void Reporter::finish(const Game& game) {
  tally_.summary.add(game, number_);
  for (Counter* counter : counters_) counter->finish(game, number_);
}

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "lab/report/section.hpp"
#include "lab/simulation.hpp"

namespace attrition::engine {

/// Counts games into a tally, whether bots or people played them.
class Reporter {
 public:
  enum class Detail : std::uint8_t { summary, outcomes, everything };

  Reporter(const Ruleset& rules, Tally& tally, Detail detail);

  /// One more counter, which the caller keeps.
  void attach(Counter& counter);

  const Game& play(Simulation& simulation, std::uint64_t number,
                   std::vector<Action>* actions = nullptr);
  /// The actions must be legal, and must finish the game.
  void replay(std::uint64_t seed, std::span<const Action> actions, std::uint64_t number);

 private:
  void finish(const Game& game, std::uint64_t number);

  const Ruleset& rules_;
  Tally& tally_;
  EventSinks sinks_;
  Log log_;
  std::vector<std::unique_ptr<Counter>> own_counters_;
  std::vector<Counter*> counters_;
};

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "lab/questions/condition.hpp"
#include "lab/questions/grid.hpp"
#include "lab/study.hpp"

// What a designer can ask. Each is a file in this folder, and refuses with an Error.

namespace attrition::engine {

struct Rival {
  std::string name;
  Change change;
  std::shared_ptr<const LoadedRuleset>
      other;  ///< In place of a change: another version of the game.
};

/// Which rule is better? All play the same games, and the first is what the rest are measured by.
std::unique_ptr<Study> make_comparison(Setup setup, std::vector<Rival> rivals);

/// What does this value do? One axis gives a curve, and two a grid.
std::unique_ptr<Study> make_sweep(Setup setup, Grid grid);

/// The share of games, from 0 to 1, that should meet a condition; or else the mean that the first
/// measure should have. An open end of that is infinite.
struct Target {
  Condition condition;
  bool is_mean = false;
  double min = 0;
  double max = 1;
};

/// Which values give this result?
std::unique_ptr<Study> make_tuning(Setup setup, Grid grid, Target target);

/// Show me such a game: the first `count` of the run that meet the condition.
std::unique_ptr<Study> make_finding(Setup setup, const Condition& condition, std::uint64_t count);

/// Runs the ruleset's own `[[tests]]`.
Node run_designer_tests(const LoadedRuleset& ruleset);

/// What differs between two versions of a ruleset: a list of `{path, from, to, text}`.
Node changes_between(const LoadedRuleset& older, const LoadedRuleset& newer);

/// What needs no simulation: turns of stamina, turns by speed, and the fatigue clock.
Node exact_tables(const Ruleset& rules);

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "loader/load.hpp"

namespace attrition::test {

struct RandomPlay {
  std::uint64_t seed = 1;
  int actions = 200;  ///< In all. Games follow one another until they are spent.
  /// False for a ruleset that may let hidden cards decide what is legal, and so shows them.
  bool keeps_secrets = true;
};

/// The harness that every ruleset must pass. It plays at random and, after each action, checks that
///
/// - cards are conserved, and values are within their bounds;
/// - the listed actions apply and read back from their text, and others are refused;
/// - a copy plays on identically, with or without a log;
/// - nothing that a side is shown or told changes with what it cannot know;
///
/// and after each game, that its replay and a rewind reproduce it. It also checks that a few
/// simulated games are the same with and without a list of actions or a log. It returns the first
/// fault, with the seed and script that lead to it, or nothing.
std::string fault_in_random_play(const std::shared_ptr<const engine::LoadedRuleset>& ruleset,
                                 const RandomPlay& play = {});

}  // namespace attrition::test

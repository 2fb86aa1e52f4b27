#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "loader/load.hpp"

namespace attrition::test {

/// A ruleset of tests/rulesets/ with overrides. Each seed gives one change, whatever the others
/// are, so a faulty ruleset can be shrunk by leaving seeds out.
struct RandomRuleset {
  std::string base;
  std::vector<std::string> overrides;
  std::vector<std::string> variants;
  int refused = 0;  ///< Changes that did not load, and were left out.

  /// Null if the changes, each fine alone, are refused together.
  [[nodiscard]] std::shared_ptr<const engine::LoadedRuleset> load() const;
  /// The arguments that give it to the command.
  [[nodiscard]] std::string arguments() const;
};

/// Across every section and every shipped mechanic, without the language of real cards.
RandomRuleset random_ruleset(const std::vector<std::uint64_t>& seeds);

/// The same with it: choices, units, keywords, single copies, reactions and phases.
RandomRuleset random_card_game(const std::vector<std::uint64_t>& seeds);

/// Either of those in a dungeon, and half the time in a campaign.
RandomRuleset random_expedition(const std::vector<std::uint64_t>& seeds);

/// A duel whose cards are plain numbers, which meets more of their combinations.
RandomRuleset random_plain_duel(const std::vector<std::uint64_t>& seeds);

}  // namespace attrition::test

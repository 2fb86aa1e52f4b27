#pragma once

#include <vector>

#include "ruleset/dungeon.hpp"
#include "ruleset/ruleset.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {

/// The actors, cards and abilities that can ever be in a game; a ruleset may define others.
struct PiecesInUse {
  explicit PiecesInUse(const Ruleset& rules);

  /// Whether the rule can ever run.
  [[nodiscard]] bool has(const Rule& rule) const;

  bool has_town = false;
  std::vector<ActorId> actors;
  std::vector<bool> has_actor;
  std::vector<bool> has_card;
  std::vector<bool> has_ability;
};

inline bool has_campaign(const Ruleset& rules) { return rules.dungeon && rules.dungeon->campaign; }

}  // namespace attrition::engine

#pragma once

#include <span>
#include <vector>

#include "ruleset/dungeon.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// The actors, cards and abilities that can ever be in a game; a ruleset may define others.
struct Census {
  explicit Census(const Ruleset& rules);

  /// Whether the rule can ever run.
  [[nodiscard]] bool has(const Rule& rule) const;

  bool has_town = false;
  std::vector<ActorId> actors;
  std::vector<bool> has_actor;
  std::vector<bool> has_card;
  std::vector<bool> has_ability;
};

inline std::span<const Statement> statements_of(const Ruleset& rules, Effect effect) {
  return std::span(rules.code.statements).subspan(effect.begin, effect.end - effect.begin);
}

constexpr bool is_assignment(const Statement& statement) {
  return statement.verb >= Verb::set && statement.verb <= Verb::subtract;
}

inline bool has_campaign(const Ruleset& rules) { return rules.dungeon && rules.dungeon->campaign; }

/// Whether a mechanic may be on for this kind of actor, on any side.
inline bool may_have(const Ruleset& rules, CastId mechanic, ActorId actor) {
  return rules.casts[mechanic].sides[actor] != 0;
}

}  // namespace attrition::engine

#pragma once

#include <string>

#include "ruleset/ruleset.hpp"

// What the built-in mechanics mean for one actor, as "you". Each is empty where it is off.

namespace attrition::engine {

struct SeatedKind {
  const Ruleset& rules;
  ActorId id;
  SideId side;

  [[nodiscard]] const ActorKind& actor() const { return rules.actors[id]; }
  [[nodiscard]] bool is_in(ActorSetId actor_set) const {
    return rules.actor_sets[actor_set].has(id, side);
  }
};

std::string deal_rules(const SeatedKind& seat);
std::string commit_rules(const SeatedKind& seat);
std::string mana_rules(const SeatedKind& seat);
std::string draw_rules(const SeatedKind& seat);
std::string phase_rules(const SeatedKind& seat);
std::string play_rules(const SeatedKind& seat);
std::string empty_deck_rules(const SeatedKind& seat);
std::string rest_rules(const SeatedKind& seat);
std::string negation_rules(const SeatedKind& seat);
std::string karta_rules(const SeatedKind& seat);
std::string speed_rules(const SeatedKind& seat);

}  // namespace attrition::engine

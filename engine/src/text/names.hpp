#pragma once

#include <string>

#include "game/event.hpp"

// What the pieces of a game are called: by id in actions and errors, and by name in prose.

namespace attrition::engine {

/// `orc#2`.
std::string actor_id(const Ruleset& rules, ActorName actor);
/// "Orc 2".
std::string actor_name(const Ruleset& rules, ActorName actor);

/// As it reads inside a sentence: "max hp", "stress".
std::string value_name(const Ruleset& rules, Value value);
std::string pile_name(const Ruleset& rules, Pile pile);

/// The name of a card, an ability or a rule; empty for no origin. A rule without a name of its own
/// goes by its owner's, or else by its trigger.
std::string origin_name(const Ruleset& rules, Origin origin);

/// A rule's `on`, as it would be written.
std::string trigger_id(const Ruleset& rules, const Rule& rule);

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "state/event.hpp"

// What the pieces of a game are called: by id in actions and errors, and by name in prose.

namespace attrition::engine {

/// `orc#2`.
std::string actor_id(const Ruleset& rules, ActorName actor);
/// "Orc 2".
std::string actor_name(const Ruleset& rules, ActorName actor);

/// An error repeats the ids that were typed; a table shows names.
enum class Naming : std::uint8_t { ids, names };
inline std::string actor_called(const Ruleset& rules, ActorName actor, Naming naming) {
  return naming == Naming::ids ? actor_id(rules, actor) : actor_name(rules, actor);
}

/// A guess from its ending: "coins" and "Heroes" are, "stress" and "chaos" are not.
bool is_plural(std::string_view noun);
/// "Red wins", "Heroes win".
std::string side_does(const SideKind& side, std::string_view verb);

/// The track's label for a value, or nothing. An exact one names no other value.
std::string_view label_of(const Track& track, std::int32_t value);
std::string_view exact_label_of(const Ruleset& rules, Value track, std::int32_t value);

/// "2 coins", "1 coin".
std::string amount_of(const Ruleset& rules, std::int32_t amount, Value value);
/// As it reads inside a sentence: "max hp", "stress".
std::string value_name(const Ruleset& rules, Value value);
std::string pile_name(const Ruleset& rules, Pile pile);

/// "a Wolf", "an enemy".
std::string with_article(std::string_view noun);
/// "unit" or "beast unit"; nothing unless the set holds only units.
std::string unit_noun(const Ruleset& rules, const ActorSet& actor_set);
/// "Guard", "Thorns 2".
std::string keyword_name(const Ruleset& rules, KeywordCount keyword);
/// "4 hp", "1 strength": those of an actor's numbers that it would not have by default.
std::vector<std::string> actor_numbers(const ActorKind& actor);

/// "act or buy", for Play::phases.
std::string phase_names(const Ruleset& rules, std::uint32_t phases);

/// The name of a card, an ability or a rule; empty for no origin. A rule without a name of its own
/// goes by its owner's, or else by its trigger.
std::string origin_name(const Ruleset& rules, Origin origin);

/// A rule's `on`, as it would be written.
std::string trigger_id(const Ruleset& rules, const Rule& rule);

}  // namespace attrition::engine

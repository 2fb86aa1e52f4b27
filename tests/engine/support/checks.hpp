#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "session/session.hpp"
#include "state/luck.hpp"
#include "text/viewer.hpp"

// The random-play harness's checks, a file for each. They throw at the first fault.

namespace attrition::test {

inline void require(bool holds, const std::string& claim) {
  if (!holds) throw std::logic_error("it is not so that " + claim);
}

/// `log` has the events of the one action between the two.
void check_cards_are_conserved(const engine::Game& before, const engine::Game& after,
                               const engine::Log& log);
void check_values_are_in_bounds(const engine::Game& game);

/// Returns the text of a few actions that are not legal.
std::vector<std::string> check_actions(const engine::Game& game, engine::Generator& generator);

/// Why the line is refused, or the action that it stands for.
std::string answer_to(const engine::Game& game, const std::string& line);

/// Changes all that the viewer cannot know. It is written apart from Observation, to check that.
void disguise(engine::Game& game, engine::Viewer viewer, engine::Generator& generator);

/// `scratch` is a session of the same ruleset, and `illegal` are lines to try on the side to act.
void check_secrets(const engine::Game& game, engine::Session& scratch,
                   const std::vector<std::string>& illegal, engine::Generator& generator);
void check_events_keep_secrets(const engine::Ruleset& rules, const engine::Log& log);

/// Compares some compiled expressions with their syntax trees, in a context of its own choosing.
void check_program(const engine::Game& game, engine::Generator& generator);

/// Plays whole games at random, picking from a menu and from a list, with a log and without.
void check_playouts(const engine::Ruleset& rules, std::uint64_t seed);

}  // namespace attrition::test

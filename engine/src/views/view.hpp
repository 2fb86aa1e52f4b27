#pragma once

#include <cstddef>

#include "document/node.hpp"
#include "session/session.hpp"
#include "text/viewer.hpp"

// A game as JSON, built up from what the viewer may know.

namespace attrition::engine {

class Sight;

/// The whole of it. `since` is the first step whose events are wanted.
Node view_of(const Session& session, Viewer viewer, std::size_t since = 0);

/// `legal`, `actions` and `blocked`.
void add_choices(Node& view, const Game& game, const Sight& sight);

/// The open question, or null. `sight` is of the same game.
Node pending_node(const Game& game, const Sight& sight);

/// `actors`, `sides`, and the game's own tracks and piles.
void add_table(Node& view, const Sight& sight);

/// Only the latest are given where there are very many, after one of type `elided`.
Node event_list(const Session& session, Viewer viewer, std::size_t since);

}  // namespace attrition::engine

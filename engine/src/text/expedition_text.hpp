#pragma once

#include <string>
#include <vector>

#include "expedition/expedition.hpp"
#include "state/action.hpp"

// An expedition in words. None of it depends on what the party has yet to learn.
#include "state/objection.hpp"
#include "text/names.hpp"

namespace attrition::engine {

/// "The Vault", or "Room 7".
std::string room_name(const Dungeon& dungeon, RoomId room);
std::string_view objective_text(Objective objective);

/// The sentence for an Event::Type::expedition.
std::string happening_text(const Ruleset& rules, const Event& event);

/// "The party retreats…", where the ending is an expedition's own; otherwise empty.
std::string expedition_result_text(const Ruleset& rules, Result result);

// Each is for an action that is_expedition().

/// The id of its room or recruit, or of the hero sent; empty if it names none.
std::string expedition_object_id(const Game& game, Action action);
std::string expedition_label(const Game& game, Action action);
/// What it costs and does.
std::vector<std::string> expedition_preview(const Game& game, Action action);

/// For Objection::Reason::no_dungeon and those after it.
std::string expedition_objection_text(const Game& game, Action action, Objection objection,
                                      Naming naming = Naming::ids);

}  // namespace attrition::engine

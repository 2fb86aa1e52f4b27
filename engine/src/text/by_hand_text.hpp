#pragma once

#include <string>

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/objection.hpp"

namespace attrition::engine {

/// `set ada.hp 12`, `move strike from ada.deck to ada.hand`.
std::string by_hand_text(const Game& game, Action action);

std::string by_hand_objection_text(const Game& game, Action action, Objection objection);

}  // namespace attrition::engine

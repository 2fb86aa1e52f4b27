#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/objection.hpp"
#include "text/names.hpp"

// Actions as the one line of text that scripts, replays and the APIs use.

namespace attrition::engine {

/// Whether any of several actors might take it, so that its text ends in `as ACTOR`.
bool is_shared(const Game& game, Action action);

/// `fireball:wide`, or the id of an ability; empty if the action names neither.
std::string object_id(const Ruleset& rules, Action action);

/// "Fireball (Wide)", or the name of an ability; empty if the action names neither.
std::string object_name(const Ruleset& rules, Action action);

/// The copy that an action names, which must be there to be played or chosen.
Card card_named(const Game& game, Action action);

/// What effects have added to the `cost` of a copy, or to one of its values.
struct CardChange {
  std::string_view id;
  std::int32_t amount = 0;
};
std::vector<CardChange> changes_to(const Game& game, Card card);

/// "+2 power".
std::string signed_amount(std::int32_t amount, std::string_view noun);

/// `play fireball:wide on orc#2`.
std::string action_text(const Game& game, Action action);

/// "Play Fireball (Wide, -1 cost) on Orc 2".
std::string action_label(const Game& game, Action action);

/// The legal action that a line stands for, in any letter case and spacing. A target or an actor
/// may be left out where only one would do. Throws an Error with code `action` that says why not.
Action read_action(const Game& game, std::string_view line);

/// For an action whose target is left open: the most telling objection, or none if some target
/// would do.
Objection objection_to_any_target(const Game& game, Action action);

/// "fireball costs 4; ada has 2 mana". It tells nothing that the acting side cannot see.
std::string objection_text(const Game& game, Action action, Objection objection,
                           Naming naming = Naming::ids);

}  // namespace attrition::engine

#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "state/action.hpp"
#include "state/game.hpp"

// Actions as the one line of text that scripts, replays and the APIs use.

namespace attrition::engine {

/// By Action::Kind.
inline constexpr std::array<std::string_view, static_cast<int>(Action::Kind::move) + 1>
    action_verbs{"play",        "equip",     "sacrifice", "use",         "commit",
                 "rest short",  "rest long", "end",       "accept",      "redraw",
                 "choose",      "done",      "take",      "negate hand", "negate discard",
                 "choose",      "choose",    "yes",       "no",          "react",
                 "pass",        "next",      "go",        "search",      "trade",
                 "retreat",     "recruit",   "send",      "embark",      "timeout",
                 "timeout all", "set",       "move"};
static_assert(!action_verbs.back().empty(), "each kind of action needs its verb");

constexpr std::string_view verb_of(Action action) {
  return action_verbs[static_cast<int>(action.kind)];
}

constexpr bool has_play(Action action) {
  using Kind = Action::Kind;
  return action.kind == Kind::play || action.kind == Kind::equip ||
         action.kind == Kind::sacrifice || action.kind == Kind::use;
}

constexpr bool names_card(Action action) {
  using Kind = Action::Kind;
  return (has_play(action) && action.kind != Kind::use) || action.kind == Kind::commit ||
         action.kind == Kind::choose || action.kind == Kind::react;
}

/// Whether any of several actors might take it, so that its text ends in `as ACTOR`.
bool is_shared(const Game& game, Action action);

/// `fireball:wide`, or the id of an ability; empty if the action names neither.
std::string object_id(const Ruleset& rules, Action action);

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

/// What most nearly allows an action whose target is left open, or no objection.
Objection objection_to_any_target(const Game& game, Action action);

/// "fireball costs 4; ada has 2 mana". It tells nothing that the acting side cannot see.
std::string objection_text(const Game& game, Action action, Objection objection);

}  // namespace attrition::engine

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ruleset/enum_set.hpp"
#include "state/pieces.hpp"

namespace attrition::engine {

/// One thing that a player does. Fields that its kind does not use keep their defaults.
struct Action {
  enum class Kind : std::uint8_t {
    play,       ///< Card `id`, by CardKind::plays[mode].
    equip,      ///< Card `id`.
    sacrifice,  ///< Card `id`.
    use,        ///< Ability `id`.
    commit,     ///< Card `id`.
    rest_short,
    rest_long,
    end,
    accept,
    redraw,
    choose,  ///< Card `id`.
    done,
    take,
    negate_hand,
    negate_discard,
    choose_branch,  ///< Word `id`.
    choose_actor,   ///< `target`.
    yes,
    no,
    react,  ///< Card `id`.
    pass,
    next,
    // An expedition's.
    go,  ///< To room `id`.
    search,
    trade,
    retreat,
    recruit,  ///< Actor `id`.
    send,     ///< `target` joins the party.
    embark,
    // Sent by whoever runs the clocks. Never listed as legal, so that no bot takes them.
    timeout,      ///< The clock of the side to act; the game's, if sides have none.
    timeout_all,  ///< The game's clock.
    // Done by hand, in a playtest, and never listed either. See by_hand.hpp.
    set,
    move,
  };

  Kind kind = Kind::end;
  Slot actor = nobody;  ///< Who does it: to_act(), except for a play, use or rest in a shared turn.
  Slot target = nobody;
  std::uint8_t mode = 0;
  std::uint16_t id = 0;
  std::uint16_t copy = 0;  ///< Among copies of the card that differ; 0 for the frontmost.

  friend constexpr bool operator==(Action, Action) = default;
};

constexpr bool is_rest(Action action) {
  return action.kind == Action::Kind::rest_short || action.kind == Action::Kind::rest_long;
}

constexpr bool is_play(Action action) {
  using enum Action::Kind;
  return EnumSet{play, equip, sacrifice, use}.has(action.kind);
}

constexpr bool is_expedition(Action action) {
  using enum Action::Kind;
  return EnumSet{go, search, trade, retreat, recruit, send, embark}.has(action.kind);
}

constexpr bool is_timeout(Action action) {
  return action.kind == Action::Kind::timeout || action.kind == Action::Kind::timeout_all;
}

constexpr bool is_by_hand(Action action) {
  return action.kind == Action::Kind::set || action.kind == Action::Kind::move;
}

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

constexpr bool names_card(Action action) {
  using Kind = Action::Kind;
  return (is_play(action) && action.kind != Kind::use) || action.kind == Kind::commit ||
         action.kind == Kind::choose || action.kind == Kind::react;
}

}  // namespace attrition::engine

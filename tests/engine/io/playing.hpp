#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "attrition/error.hpp"
#include "loader/load.hpp"
#include "views/view.hpp"

// Games driven by text, as their users drive them.

namespace attrition::engine::by_text {

using Strings = std::vector<std::string>;

/// Ada and Bo each hold `strike`, `fireball` and `guard`, above a deck of two.
inline constexpr const char* small_duel = R"(
  sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"] }]
  draw = { shuffle = false, opening = 3, per_turn = 0 }
  mana = { start = 2 }
  actors.ada = { cards = ["strike", "fireball", "guard", "secret", "guard"], abilities = ["poke"] }
  actors.bo = { cards = ["strike", "fireball", "guard", "secret", "guard"] }
  abilities.poke.effect = "damage 1"
  [cards]
  strike = { cost = 1, effect = "damage 2", modes.wide.effect = "damage 1 to enemies" }
  fireball = { cost = 4, effect = "damage 6" }
  guard = { effect = "armor += 3" }
  secret = {}
)";

inline Session duel(const Strings& overrides = {}, const Strings& script = {},
                    std::uint64_t seed = 1) {
  Session session(load_ruleset(small_duel, {.overrides = overrides}), seed);
  for (const std::string& action : script) session.apply(action);
  return session;
}

inline Node whole_view(const Session& session) { return view_of(session, Viewer::referee()); }

/// The message of the Error that `attempt` throws.
template <class Attempt>
std::string refusal_of(Attempt attempt) {
  try {
    attempt();
  } catch (const Error& error) {
    return error.what();
  }
  return "(not refused)";
}

/// The sentences that the last action led to.
inline Strings latest_lines(const Session& session, Viewer viewer = Viewer::referee()) {
  const Node events = event_list(session, viewer, session.step());
  Strings lines;
  for (const Node& event : events.items()) lines.push_back(event["text"].string());
  return lines;
}

}  // namespace attrition::engine::by_text

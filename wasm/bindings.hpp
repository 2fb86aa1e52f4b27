#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

#include "document/node.hpp"
#include "loader/build.hpp"
#include "session/session.hpp"

// What the wrapper in src/ calls. Every function takes a request and gives an answer, both as JSON.

namespace attrition::engine::bindings {

using Request = const Node&;

struct Binding {
  std::string_view name;
  Node (*answer)(Request request);
};

/// Each file offers its own, so a build that leaves out the file leaves out all that it calls.
void offer(std::initializer_list<Binding> rows);

/// Gives `{value}`, `{error}` for a refusal, or `{fault}` for a bug. A request is one line. Its
/// `text`, which may be a long document, can follow that line as it is, unescaped.
std::string call(const std::string& name, std::string request);

LoadOptions load_options_in(Request request);

// Each module offers these two with the hooks that it has.
Node open_ruleset(Request request, const LoadHooks& hooks);
Node open_replay(Request request, const LoadHooks& hooks);

/// For a thing that outlives a call. The wrapper holds its number, and drops it.
Node keep(std::shared_ptr<const void> thing);
std::shared_ptr<const void> kept_as(const Node& handle);

template <class Thing>
std::shared_ptr<Thing> held(const Node& handle) {
  return std::static_pointer_cast<Thing>(std::const_pointer_cast<void>(kept_as(handle)));
}

inline std::shared_ptr<const LoadedRuleset> rules_in(Request request) {
  return held<const LoadedRuleset>(request["rules"]);
}

inline Session& session_in(Request request) { return *held<Session>(request["game"]); }

/// The game that `{seed, actions, notes}` describes.
std::shared_ptr<Session> session_after(std::shared_ptr<const LoadedRuleset> ruleset,
                                       const Node& saved);

}  // namespace attrition::engine::bindings

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "document/node.hpp"
#include "session/session.hpp"

// A whole game as one JSON document that needs nothing else.

namespace attrition::engine {

/// Fixes the generator, the shuffle and the hash. A later engine must still read every earlier one.
inline constexpr int replay_format = 1;
/// Room for a million actions of fifty letters. Reading it as WebAssembly takes several times that.
inline constexpr std::size_t most_replay_bytes = 64 << 20;

Node record_of(const Session& session);

Node note_list(const Session& session);
/// The session must have reached their steps.
void read_notes(Session& session, const Node& notes);

/// Plays a recording again, and checks it. Throws an Error with code `replay` that says whether it
/// is truncated, altered or newer, and where it diverges. `file` is what diagnostics call it.
std::unique_ptr<Session> read_replay(std::string_view text, const std::string& file = "replay",
                                     const LoadHooks& hooks = {});

}  // namespace attrition::engine

#include "session/replay.hpp"

#include "commands.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void run_replay(const Arguments& arguments) {
  const std::string path = arguments.text("FILE");
  const auto session =
      read_replay(read_file(path, most_replay_bytes), file_name(path), authoring_hooks());
  print_state(arguments, *session);
  if (arguments.has("--json")) return;
  for (const SessionNote& note : session->notes()) {
    print(fill_in("Note at step {}: {}\n", {note.step, note.text}));
  }
}

}  // namespace

Command replay_command() {
  return {"replay",
          "Play a recording again, check its hashes and print the final state",
          {{"FILE", "", "A replay; - is standard input"}, view_option, json_option},
          run_replay};
}

}  // namespace attrition::engine::cli

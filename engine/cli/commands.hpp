#pragma once

#include <vector>

#include "command_line.hpp"

namespace attrition::engine::cli {

// Each is a file in commands/.
Command check_command();
Command play_command();
Command replay_command();
Command simulate_command();
Command stall_command();
Command dungeon_command();
Command import_command();
Command export_command();
Command list_command();
Command show_command();
Command schema_command();

/// In the order of the help.
inline std::vector<Command> all_commands() {
  return {
      check_command(), play_command(),    replay_command(), simulate_command(),
      stall_command(), dungeon_command(), import_command(), export_command(),
      list_command(),  show_command(),    schema_command(),
  };
}

}  // namespace attrition::engine::cli

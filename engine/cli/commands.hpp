#pragma once

#include <vector>

#include "command_line.hpp"

namespace attrition::engine::cli {

// They are in commands/.
Command check_command();
Command play_command();
Command replay_command();
Command test_command();
Command review_command();
Command cards_command();
Command matchups_command();
Command skill_command();
Command combos_command();
Command simulate_command();
Command merge_command();
Command report_command();
Command compare_command();
Command sweep_command();
Command tune_command();
Command find_command();
Command stall_command();
Command tables_command();
Command dungeon_command();
Command import_command();
Command export_command();
Command list_command();
Command show_command();
Command schema_command();

/// In the order of the help.
inline std::vector<Command> all_commands() {
  return {
      check_command(),   play_command(),     replay_command(),   test_command(),
      review_command(),  cards_command(),    matchups_command(), skill_command(),
      combos_command(),  simulate_command(), merge_command(),    report_command(),
      compare_command(), sweep_command(),    tune_command(),     find_command(),
      stall_command(),   tables_command(),   dungeon_command(),  import_command(),
      export_command(),  list_command(),     show_command(),     schema_command(),
  };
}

}  // namespace attrition::engine::cli

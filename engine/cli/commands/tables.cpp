#include "commands.hpp"
#include "common.hpp"
#include "lab/questions/questions.hpp"
#include "lab_options.hpp"

namespace attrition::engine::cli {
namespace {

void run_tables(const Arguments& arguments) {
  print_answer(arguments, exact_tables(chosen_ruleset(arguments)->rules));
}

}  // namespace

Command tables_command() {
  return {"tables", "Work out turns of stamina, turns by speed and the fatigue clock",
          with_ruleset_options({csv_option, table_option}), run_tables};
}

}  // namespace attrition::engine::cli

#include "api/questions.hpp"
#include "commands.hpp"
#include "lab_options.hpp"

namespace attrition::engine::cli {
namespace {

void run_find(const Arguments& arguments) {
  Node options = chosen_options(arguments);
  if (arguments.has("--count")) options.add("count", arguments.number("--count", 0, 1, most_finds));
  ask(arguments, "find", options);
}

}  // namespace

Command find_command() {
  return {"find", "Find the first games of a run that meet a condition",
          with_condition_options({{"--count", "N", "How many to find (default 5)"}},
                                 "How many to look through (default 100000)"),
          run_find};
}

}  // namespace attrition::engine::cli

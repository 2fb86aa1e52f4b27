#include "commands.hpp"
#include "lab_options.hpp"

namespace attrition::engine::cli {
namespace {

void run_sweep(const Arguments& arguments) {
  if (!arguments.has("--vary")) throw UsageError("sweep needs --vary, such as fatigue.step=1..5");
  ask(arguments, "sweep", chosen_options(arguments));
}

}  // namespace

Command sweep_command() {
  return {"sweep", "Play one or two keys over a range of values",
          with_run_options({vary_option, measure_option}, "How many at each point (default 1000)"),
          run_sweep};
}

}  // namespace attrition::engine::cli

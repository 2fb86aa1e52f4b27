#include "commands.hpp"
#include "lab_options.hpp"

namespace attrition::engine::cli {
namespace {

Node chosen_share(const Arguments& arguments) {
  std::string text = arguments.text("--percent");
  std::erase(text, '%');
  std::optional<Node> share = read_range(text);
  if (!share || text.find("..") == std::string::npos) {
    throw UsageError("tune needs --percent with a range of the games: 90.., ..5 or 47..53");
  }
  for (Member& end : share->members()) end.value = end.value.real() / 100;
  return *share;
}

void run_tune(const Arguments& arguments) {
  if (!arguments.has("--vary")) throw UsageError("tune needs --vary, such as fatigue.step=1..5");
  Node options = chosen_options(arguments);
  if (arguments.has("--mean")) {
    const std::optional<Node> mean = read_range(arguments.text("--mean"));
    if (!mean || arguments.has("--percent"))
      throw UsageError("--mean takes a range such as 5..8, 10.. or ..3, in place of --percent");
    options.add("mean", *mean);
  } else {
    options.add("share", chosen_share(arguments));
  }
  ask(arguments, "tune", options);
}

}  // namespace

Command tune_command() {
  return {"tune", "Search up to four keys for values that give some share of a kind of game",
          with_condition_options(
              {vary_option,
               {"--percent", "A..B", "The share wanted: 90.., ..5 or 47..53"},
               measure_option,
               {"--mean", "A..B", "In place of --percent: the mean wanted of the first --measure"}},
              "How many for each finalist, and to confirm (default 1000)"),
          run_tune};
}

}  // namespace attrition::engine::cli

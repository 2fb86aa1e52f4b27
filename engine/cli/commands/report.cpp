#include "api/recordings.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "lab_options.hpp"
#include "session/replay.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void run_report(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.all("FILE");
  const auto text_of = [&](std::size_t index) {
    return read_file(paths[index], most_replay_bytes);
  };
  print_answer(arguments, report_of_recordings(paths, text_of, arguments.all("--measure")));
}

}  // namespace

Command report_command() {
  return {"report",
          "Report on recorded games, as `simulate` does on the bots'",
          {{"FILE", "", "Recordings of one ruleset", Option::Count::many},
           measure_option,
           json_option,
           csv_option,
           table_option},
          run_report};
}

}  // namespace attrition::engine::cli

#include "commands.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "lab/questions/questions.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void run_test(const Arguments& arguments) {
  const Node answer = run_designer_tests(*chosen_ruleset(arguments));
  const std::string findings = run_together(strings_in(answer["findings"]), "\n");
  const std::int64_t failed = answer["failed"].integer();
  if (arguments.has("--json")) {
    print_json(answer);
  } else if (failed == 0) {
    print(findings + '\n');
  }
  if (failed > 0)
    throw Error("option",
                fill_in("{} of {} failed.\n{}",
                        {failed, count_of(failed + answer["passed"].integer(), "test"), findings}));
}

}  // namespace

Command test_command() {
  return {"test", "Run a ruleset's own [[tests]]", with_ruleset_options({}), run_test};
}

}  // namespace attrition::engine::cli

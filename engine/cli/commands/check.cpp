#include "commands.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "io/diagnostic_list.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void print_verdict(bool ok, const std::vector<Diagnostic>& diagnostics) {
  print_json(Node::table({{"ok", ok}, {"diagnostics", diagnostic_list(diagnostics)}}));
}

void run_check(const Arguments& arguments) {
  std::shared_ptr<const LoadedRuleset> ruleset;
  try {
    ruleset = chosen_ruleset(arguments);
  } catch (const Error& error) {
    if (arguments.has("--json")) print_verdict(false, error.diagnostics());
    throw;
  }
  for (const Diagnostic& warning : ruleset->warnings) tell(to_string(warning) + '\n');
  if (arguments.has("--json")) return print_verdict(true, ruleset->warnings);
  print(fill_in("{}: no errors, {}\n", {file_name(arguments.text("RULESET")),
                                        count_of(std::ssize(ruleset->warnings), "warning")}));
}

}  // namespace

Command check_command() {
  return {"check", "List a ruleset's errors and warnings", with_ruleset_options({}), run_check};
}

}  // namespace attrition::engine::cli

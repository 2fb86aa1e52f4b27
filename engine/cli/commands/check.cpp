#include "api/variants.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "streams.hpp"
#include "views/diagnostic_list.hpp"

namespace attrition::engine::cli {
namespace {

void print_verdict(bool ok, const std::vector<Diagnostic>& diagnostics) {
  print_json(Node::table({{"ok", ok}, {"diagnostics", diagnostic_list(diagnostics)}}));
}

void check_every_variant(const std::string& text, const LoadedRuleset& base) {
  if (base.written["variants"].members().size() > most_variants_checked) {
    tell(fill_in("Only the first {} variants are checked; name another with --variant.\n",
                 {most_variants_checked}));
  }
  check_variants(text, base);
}

void run_check(const Arguments& arguments) {
  std::shared_ptr<const LoadedRuleset> ruleset;
  try {
    const std::string text = ruleset_source(arguments.text("RULESET"));
    ruleset = load_ruleset(text, chosen_load_options(arguments));
    if (!arguments.has("--variant") && !arguments.has("--set")) check_every_variant(text, *ruleset);
  } catch (const Error& error) {
    if (arguments.has("--json")) print_verdict(false, error.diagnostics());
    throw;
  }
  const std::vector<Diagnostic> warnings = all_warnings(*ruleset);
  for (const Diagnostic& warning : warnings) tell(to_string(warning) + '\n');
  if (arguments.has("--json")) return print_verdict(true, warnings);
  print(fill_in("{}: no errors, {}\n",
                {file_name(arguments.text("RULESET")), count_of(std::ssize(warnings), "warning")}));
}

}  // namespace

Command check_command() {
  return {"check", "List a ruleset's errors and warnings", with_ruleset_options({}), run_check};
}

}  // namespace attrition::engine::cli

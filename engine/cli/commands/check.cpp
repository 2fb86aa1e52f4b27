#include <algorithm>

#include "commands.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "io/diagnostic_list.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void print_verdict(bool ok, const std::vector<Diagnostic>& diagnostics) {
  print_json(Node::table({{"ok", ok}, {"diagnostics", diagnostic_list(diagnostics)}}));
}

/// A variant passes if it loads alone, or else on top of the others, since it may build on one.
void check_variant(const std::string& text, LoadOptions options, const Node& variants,
                   const std::string& name) {
  try {
    options.variants = {name};
    load_ruleset(text, options);
  } catch (const Error& alone) {
    options.variants.clear();
    for (const Member& other : variants.members()) {
      if (other.key != name) options.variants.push_back(other.key);
    }
    options.variants.push_back(name);
    try {
      load_ruleset(text, options);
    } catch (const Error&) {
      throw Error(alone.code(),
                  fill_in("{}\n(with the variant {})", {alone.what(), in_quotes(name)}),
                  alone.diagnostics());
    }
  }
}

std::shared_ptr<const LoadedRuleset> load_with_every_variant(const Arguments& arguments) {
  constexpr std::size_t most_variants = 50;  // Each is a whole load.
  const std::string text = ruleset_source(arguments.text("RULESET"));
  const LoadOptions options = chosen_load_options(arguments);
  auto ruleset = load_ruleset(text, options);
  if (!options.variants.empty() || !options.overrides.empty()) return ruleset;
  const Node& variants = ruleset->written["variants"];
  for (std::size_t index = 0; index < std::min(variants.members().size(), most_variants); ++index) {
    check_variant(text, options, variants, variants.members()[index].key);
  }
  return ruleset;
}

void run_check(const Arguments& arguments) {
  std::shared_ptr<const LoadedRuleset> ruleset;
  try {
    ruleset = load_with_every_variant(arguments);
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

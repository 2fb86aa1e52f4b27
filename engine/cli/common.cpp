#include "common.hpp"

#include <filesystem>

#include "io/description.hpp"
#include "io/options.hpp"
#include "io/shipped.hpp"
#include "io/view.hpp"
#include "streams.hpp"
#include "table_text.hpp"

namespace attrition::engine::cli {

std::vector<Option> with_ruleset_options(const std::vector<Option>& own) {
  std::vector<Option> options{
      {"RULESET", "", "A TOML or JSON file, or the name of a shipped ruleset"},
      {"--seed", "S", "An unsigned 64-bit number (default 1)"},
      {"--variant", "NAME", "Merge a variant over the ruleset; repeatable", Option::Count::many},
      {"--set", "PATH=VALUE", "Replace one key; repeatable", Option::Count::many},
      json_option,
  };
  options.insert(options.begin() + 1, own.begin(), own.end());
  return options;
}

std::shared_ptr<const LoadedRuleset> chosen_ruleset(const Arguments& arguments) {
  const std::string path = arguments.text("RULESET");
  const LoadOptions options{
      file_name(path), arguments.all("--variant"), arguments.all("--set"), {}};
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  const bool is_file = path == "-" || path.find_first_of("./") != std::string::npos ||
                       (exists(status) && !is_directory(status));
  if (!is_file) return load_shipped(path, options);
  return load_ruleset(read_file(path, limits::source_bytes), options);
}

std::uint64_t chosen_seed(const Arguments& arguments) { return arguments.number("--seed", 1); }

Viewer chosen_viewer(const Arguments& arguments, const Ruleset& rules) {
  if (!arguments.has("--view")) return Viewer::referee();
  return Viewer::of(side_named(rules, arguments.text("--view")));
}

void print_state(const Arguments& arguments, const Session& session) {
  const Node view = view_of(session, chosen_viewer(arguments, session.game().rules));
  if (arguments.has("--json")) return print_json(view);
  const Node description = description_of(*session.ruleset());
  print(log_text(view) + '\n' + table_text(description, view) + choices_text(description, view));
}

}  // namespace attrition::engine::cli

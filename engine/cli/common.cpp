#include "common.hpp"

#include <filesystem>

#include "api/shipped.hpp"
#include "document/json.hpp"
#include "session/options.hpp"
#include "streams.hpp"
#include "table_text.hpp"
#include "views/description.hpp"
#include "views/view.hpp"

namespace attrition::engine::cli {

std::vector<Option> with_ruleset_options(const std::vector<Option>& own) {
  std::vector<Option> options{
      ruleset_option,
      {"--seed", "S", "An unsigned 64-bit number (default 1)"},
      {"--variant", "NAME", "Merge a variant over the ruleset; repeatable", Option::Count::many},
      {"--set", "PATH=VALUE", "Replace one key; repeatable", Option::Count::many},
      json_option,
  };
  options.insert(options.begin() + 1, own.begin(), own.end());
  return options;
}

std::string ruleset_source(const std::string& path) {
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  const bool is_file = path == "-" || path.find_first_of("./") != std::string::npos ||
                       (exists(status) && !is_directory(status));
  return is_file ? read_file(path, limits::source_bytes) : std::string(shipped_ruleset(path));
}

LoadOptions chosen_load_options(const Arguments& arguments, std::string_view which) {
  return {file_name(arguments.text(which)), arguments.all("--variant"), arguments.all("--set"), {}};
}

std::shared_ptr<const LoadedRuleset> chosen_ruleset(const Arguments& arguments,
                                                    std::string_view which) {
  return load_ruleset(ruleset_source(arguments.text(which)), chosen_load_options(arguments, which));
}

std::uint64_t chosen_seed(const Arguments& arguments) { return arguments.number("--seed", 1); }

Viewer chosen_viewer(const Arguments& arguments, const Ruleset& rules) {
  if (!arguments.has("--view")) return Viewer::referee();
  return Viewer::of(side_named(rules, arguments.text("--view")));
}

void check_record_file(const Arguments& arguments) {
  const std::string path = arguments.text("--record");
  if (path == "-") throw UsageError("--record needs a file");
  std::error_code ignored;
  for (const char* input : {"RULESET", "--script"}) {
    if (std::filesystem::is_regular_file(path, ignored) &&
        std::filesystem::equivalent(path, arguments.text(input), ignored)) {
      throw UsageError("--record would overwrite " + arguments.text(input));
    }
  }
}

void write_record_file(const Arguments& arguments, const Node& replay) {
  write_file(arguments.text("--record"), write_json(replay, JsonStyle::indented) + '\n');
}

void print_state(const Arguments& arguments, const Session& session) {
  const Node view = view_of(session, chosen_viewer(arguments, session.game().rules));
  if (arguments.has("--json")) return print_json(view);
  const Node description = description_of(*session.ruleset());
  print(log_text(view) + '\n' + table_text(description, view) + choices_text(description, view));
}

}  // namespace attrition::engine::cli

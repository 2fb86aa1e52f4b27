#include "api/shipped.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "streams.hpp"
#include "toml/toml.hpp"

namespace attrition::engine::cli {
namespace {

void run_show(const Arguments& arguments) {
  const std::string_view source = shipped_source(arguments.text("NAME"));
  if (arguments.has("--json")) return print_json(read_toml(source));
  print(source);
}

}  // namespace

Command show_command() {
  return {"show",
          "Print the source of a shipped ruleset or mechanic",
          {{"NAME", "", "As `list` gives it"}, json_option},
          run_show};
}

}  // namespace attrition::engine::cli

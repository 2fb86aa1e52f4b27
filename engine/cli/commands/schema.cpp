#include "loader/schema.hpp"

#include "commands.hpp"
#include "common.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void run_schema(const Arguments& arguments) {
  if (arguments.has("--markdown")) return print(reference_page());
  print_json(ruleset_schema());
}

}  // namespace

Command schema_command() {
  return {"schema",
          "Print the JSON Schema of a ruleset",
          {{"--markdown", "", "Print the reference page of every key instead"}, json_option},
          run_schema};
}

}  // namespace attrition::engine::cli

#include "api/shipped.hpp"
#include "columns.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void run_list(const Arguments& arguments) {
  const Node shipped = shipped_list();
  if (arguments.has("--json")) return print_json(shipped);
  std::vector<std::string> sections;
  for (const Member& shelf : shipped.members()) {
    Rows rows;
    for (const Node& entry : shelf.value.items()) {
      rows.push_back({entry["id"].string(), entry["description"].string()});
    }
    sections.push_back(with_capital(shelf.key) + '\n' + in_columns(rows));
  }
  print(run_together(sections, "\n"));
}

}  // namespace

Command list_command() {
  return {"list", "List the shipped rulesets, mechanics and bots", {json_option}, run_list};
}

}  // namespace attrition::engine::cli

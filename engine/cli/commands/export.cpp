#include "sheets/export.hpp"

#include "commands.hpp"
#include "common.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

void run_export(const Arguments& arguments) {
  print(sheet::export_sheet(*chosen_ruleset(arguments), arguments.text("--deck")));
}

}  // namespace

Command export_command() {
  return {"export",
          "Print a ruleset's cards as CSV",
          {ruleset_option,
           {"--deck", "ACTOR", "Whose copies are counted (default: the first with a deck)"}},
          run_export};
}

}  // namespace attrition::engine::cli

// Card sheets and printing, for src/sheets.ts.

#include <emscripten/bind.h>

#include "bindings.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "sheets/export.hpp"
#include "sheets/import.hpp"
#include "sheets/printout.hpp"
#include "sheets/teaching.hpp"
#include "toml/toml.hpp"
#include "views/diagnostic_list.hpp"

namespace attrition::engine::bindings {
namespace {

/// JSON has no bytes, so a file comes as one character for each.
std::string sheet_in(Request request) {
  if (const Node* text = request.find("text")) return text->string();
  std::string bytes;
  for (std::string_view rest = request["bytes"].string(); !rest.empty();) {
    const Character next = first_character(rest);
    bytes += static_cast<char>(next.code);
    rest.remove_prefix(next.bytes);
  }
  return bytes;
}

std::vector<sheet::Tab> tabs_in(Request request) {
  if (request.find("workbook") == nullptr) return {{"", sheet_in(request)}};
  std::vector<sheet::Tab> tabs;
  for (const Node& tab : request["workbook"].items())
    tabs.push_back({tab["name"].string(), tab["text"].string()});
  return tabs;
}

sheet::ImportOptions import_options_in(Request request) {
  sheet::ImportOptions options{.file = request["file"].string(),
                               .columns = strings_in(request["columns"]),
                               .tabs = strings_in(request["tabs"]),
                               .actors = strings_in(request["actors"])};
  if (request.find("rules") != nullptr) options.into = rules_in(request).get();
  if (const Node* game = request.find("game")) options.game = game->string();
  return options;
}

Node sheet_mapping(Request request) {
  return sheet::mapping_of(tabs_in(request), import_options_in(request));
}

Node import_sheet(Request request) {
  const sheet::ImportOptions options = import_options_in(request);
  const sheet::Import import = sheet::import_sheet(tabs_in(request), options);
  Node answer = sheet::summary_of(import);
  answer.add("mapping", import.mapping);
  answer.add("rows", import.rows);
  answer.add("unknown", import.unknown);
  answer.add("warnings", diagnostic_list(import.warnings));
  const Node& toml = answer.add("ruleset", write_toml(import.ruleset));
  if (options.into == nullptr && options.game == "duel")
    answer.add("duel", std::string(toml.string()));
  return answer;
}

Node read_cards(Request request) {
  return sheet::reread_cards(*rules_in(request), request.find("edited"),
                             request.find("old_phrases"));
}

Node export_sheet(Request request) {
  return sheet::export_sheet(*rules_in(request), request["deck"].string());
}

Node printout(Request request) { return sheet::printout_of(*rules_in(request)); }

EMSCRIPTEN_BINDINGS(attrition_sheets) {
  offer({{"sheet_mapping", sheet_mapping},
         {"import_sheet", import_sheet},
         {"read_cards", read_cards},
         {"export_sheet", export_sheet},
         {"printout", printout}});
}

}  // namespace
}  // namespace attrition::engine::bindings

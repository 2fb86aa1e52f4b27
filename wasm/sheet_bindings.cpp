// Card sheets and printing, for src/sheets.ts.

#include <emscripten/bind.h>

#include "bindings.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "sheets/export.hpp"
#include "sheets/import.hpp"
#include "sheets/placing.hpp"
#include "sheets/printout.hpp"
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

sheet::ImportOptions import_options_in(Request request) {
  return {request["file"].string(), strings_in(request["columns"]),
          request.find("rules") != nullptr ? rules_in(request).get() : nullptr};
}

Node sheet_mapping(Request request) {
  return sheet::mapping_of(sheet_in(request), import_options_in(request));
}

Node import_sheet(Request request) {
  const sheet::ImportOptions options = import_options_in(request);
  const sheet::Import import = sheet::import_sheet(sheet_in(request), options);
  Node answer = sheet::summary_of(import);
  answer.add("mapping", import.mapping);
  answer.add("rows", import.rows);
  answer.add("warnings", diagnostic_list(import.warnings));
  if (options.into == nullptr) answer.add("duel", write_toml(sheet::duel_with(import)));
  return answer;
}

Node export_sheet(Request request) {
  return sheet::export_sheet(*rules_in(request), request["deck"].string());
}

Node printout(Request request) { return sheet::printout_of(*rules_in(request)); }

EMSCRIPTEN_BINDINGS(attrition_sheets) {
  offer({{"sheet_mapping", sheet_mapping},
         {"import_sheet", import_sheet},
         {"export_sheet", export_sheet},
         {"printout", printout}});
}

}  // namespace
}  // namespace attrition::engine::bindings

#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "document/json.hpp"
#include "sheets/import.hpp"

namespace attrition::engine::sheet {

using testing::AllOf;
using testing::HasSubstr;

inline Import imported(std::string_view bytes, std::vector<std::string> columns = {}) {
  return import_sheet(bytes, {"cards.csv", std::move(columns)});
}

inline Import imported_as(const char* game, std::string_view bytes) {
  return import_sheet(bytes, {.game = game});
}

inline Import imported_into(const Node& ruleset, std::string_view sheet) {
  return import_sheet(sheet, {.into = load_ruleset_tree(ruleset).get()});
}

inline std::string refusal_of(std::string_view bytes, std::vector<std::string> columns = {}) {
  try {
    return "not refused: " + write_json(imported(bytes, std::move(columns)).cards);
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), "sheet");
    return error.what();
  }
}

inline std::string warnings_of(const Import& import) {
  std::string text;
  for (const Diagnostic& warning : import.warnings) text += warning.message + '\n';
  return text;
}

}  // namespace attrition::engine::sheet

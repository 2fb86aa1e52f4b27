#pragma once

#include <string>
#include <vector>

#include "ruleset/reading/findings.hpp"
#include "sheets/import.hpp"
#include "sheets/layout.hpp"

namespace attrition::engine::sheet {

struct OpenTab {
  std::string name;
  const char* encoding = nullptr;
  Layout layout;
};

/// The tabs of a workbook that hold cards, or a lone sheet, decoded and with their columns found.
struct OpenSheet {
  OpenSheet(const std::vector<Tab>& all, const ImportOptions& options);

  /// `{encoding, separator, header_line, columns, tabs}`, with the columns of every tab.
  [[nodiscard]] Node mapping() const;
  void warn_of_columns();

  Findings findings;
  std::vector<OpenTab> tabs;
  std::vector<std::string> tabs_left_out;
  std::vector<Choice> choices;
};

}  // namespace attrition::engine::sheet

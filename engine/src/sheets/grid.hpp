#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/json.hpp"

// Separated text as rows of cells, and back.

namespace attrition::engine::sheet {

inline constexpr std::size_t max_tabs = 200;
inline constexpr std::size_t max_columns = 100;
inline constexpr std::size_t max_rows = 10'000;
inline constexpr std::size_t max_cell_bytes = 32'767;  ///< As many characters as Excel allows.

struct Cell {
  std::string text;  ///< Tidied.
  Place place;
};

/// A row that is not blank.
struct Row {
  std::vector<Cell> cells;  ///< Up to the last that is not blank.
  std::size_t width = 0;    ///< As written, with the blank cells at its end.

  [[nodiscard]] Place place() const { return cells.front().place; }
  /// A blank cell for a column that the row lacks, or for none.
  [[nodiscard]] const Cell& operator[](std::optional<std::size_t> column) const;
  [[nodiscard]] std::vector<std::string> filled() const;
};

struct Grid {
  std::vector<Row> rows;
  std::optional<SyntaxError> fault;  ///< What stopped the reading early.
};

/// The separator that a first line of `sep=;` declares.
std::optional<char> declared_separator(std::string_view text);

/// Leaves out blank rows, a `sep=` line, and Markdown's fences and rules.
Grid split_rows(std::string_view text, std::uint32_t source, char separator,
                std::size_t wanted = SIZE_MAX);

/// One cell of CSV, in which no spreadsheet will see a formula.
std::string csv_text(std::string_view text);
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace attrition::engine::sheet

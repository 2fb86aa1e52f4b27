#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheets/fields.hpp"
#include "sheets/grid.hpp"

// Where the table is in a sheet, and what each column holds.

namespace attrition::engine::sheet {

struct Column {
  std::string header;  ///< Never empty, and unlike any other.
  /// Without one, its cells are kept, and mark their cards. Where several columns have a field that
  /// is not repeatable, the user has to choose.
  std::optional<Field> field;
};

/// A correction of the guesses.
struct Choice {
  std::optional<Field> field;
  std::string column;  ///< A header or a number; empty for no column.
};

/// Each is `FIELD=HEADER`, `FIELD=NUMBER`, `FIELD=` or `unread=HEADER`. Throws SyntaxError.
std::vector<Choice> read_choices(const std::vector<std::string>& written);

struct Layout {
  char separator = ',';
  std::vector<Row> rows;
  std::size_t header_row = 0;
  bool has_header = true;  ///< If not, a blank row stands for it.
  bool guessed_name = false;
  std::vector<Column> columns;

  [[nodiscard]] const Row& header() const { return rows[header_row]; }
  [[nodiscard]] std::span<const Row> body() const {
    return std::span(rows).subspan(header_row + 1);
  }
  [[nodiscard]] std::optional<std::size_t> column_of(Field field) const;
  [[nodiscard]] bool has(Field field) const { return column_of(field).has_value(); }
  [[nodiscard]] const Cell& cell(const Row& row, Field field) const {
    return row[column_of(field)];
  }
  /// By its header or its number.
  [[nodiscard]] std::optional<std::size_t> column_called(std::string_view name) const;
};

/// `source` is the number of the text in its places. A choice of a column that the sheet lacks is
/// passed over. Throws SyntaxError.
Layout find_layout(std::string_view text, std::uint32_t source, const std::vector<Choice>& choices);

/// How many different fields the row's cells are names for.
int fields_named_in(const Row& row);

}  // namespace attrition::engine::sheet

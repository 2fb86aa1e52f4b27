#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheets/grid.hpp"

// Where the table is in a sheet, and what each column holds.

namespace attrition::engine::sheet {

enum class Field : std::uint8_t { id, name, count, cost, effect, text, lost, tags, image };
inline constexpr std::array<std::string_view, 9> field_names{
    "id", "name", "count", "cost", "effect", "text", "lost", "tags", "image"};

constexpr std::string_view name_of(Field field) { return field_names[static_cast<int>(field)]; }

/// Ends the header of an unknown column that would otherwise be taken for a field.
inline constexpr std::string_view extra_suffix = " (extra)";

/// The field that a header is a common name for, in any spelling.
std::optional<Field> field_called(std::string_view header);

struct Column {
  std::string header;          ///< Never empty, and unlike any other.
  std::optional<Field> field;  ///< Where several have the same, the user has to choose.
};

struct Layout {
  char separator = ',';
  std::vector<Row> rows;
  std::size_t header_row = 0;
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
};

/// Each choice is `FIELD=HEADER`, `FIELD=NUMBER`, or `FIELD=` for no column. Throws SyntaxError.
Layout find_layout(std::string_view text, const std::vector<std::string>& written_choices);

/// How many different fields the row's cells are names for.
int fields_named_in(const Row& row);

}  // namespace attrition::engine::sheet

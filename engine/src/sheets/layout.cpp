#include "sheets/layout.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "sheets/cells.hpp"
#include "sheets/guesses.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t header_within_rows = 50;
constexpr std::size_t longest_header = 64;

/// A header has neither numbers nor sentences.
bool looks_like_a_card(const Row& row) {
  return std::any_of(row.cells.begin(), row.cells.end(), [](const Cell& cell) {
    return whole_number_in(cell.text) || (cell.text.ends_with('.') && word_count(cell.text) > 1);
  });
}

std::size_t names_in(const Row& row, const std::vector<Choice>& choices) {
  std::size_t names = fields_named_in(row);
  // A card may be of the type Attack, and be called Energy.
  if (names < 3 && looks_like_a_card(row)) names = 0;
  for (const Choice& choice : choices) {
    names += std::any_of(row.cells.begin(), row.cells.end(), [&](const Cell& cell) {
      return !cell.text.empty() && !whole_number_in(cell.text) &&
             folded(cell.text) == folded(choice.column);
    });
  }
  return names;
}

/// The width above 1 that most rows have, and how many have it.
std::pair<std::size_t, std::size_t> usual_width(const Grid& grid) {
  std::map<std::size_t, std::size_t> rows_of_width;
  std::pair<std::size_t, std::size_t> usual{1, 0};
  for (const Row& row : grid.rows) {
    if (row.width > 1 && ++rows_of_width[row.width] > usual.second)
      usual = {row.width, rows_of_width[row.width]};
  }
  return usual;
}

/// The header is the row that names the most fields. Where none names any, the separator is the one
/// that cuts the rows most evenly.
void find_header(std::string_view text, std::uint32_t source, const std::vector<Choice>& choices,
                 Layout& layout) {
  const std::optional<char> declared = declared_separator(text);
  std::pair<std::size_t, std::size_t> best;
  std::optional<SyntaxError> fault;
  for (const char separator : (declared ? std::string(1, *declared) : "") + ",\t;|") {
    const Grid grid = split_rows(text, source, separator, header_within_rows);
    if (!fault) fault = grid.fault;
    const auto [width, rows] = usual_width(grid);
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
      const Row& row = grid.rows[index];
      const std::size_t names = names_in(row, choices);
      const std::size_t filled = std::min<std::size_t>(row.filled().size(), 3);
      const bool is_usual = filled > 1 && row.width == width;
      const std::pair score{names, names > 0 ? filled : is_usual ? rows : 0};
      if (score <= best) continue;
      best = score;
      layout.separator = separator;
      layout.header_row = index;
      layout.has_header = names > 0 || !looks_like_a_card(row);
    }
  }
  // It may be the header itself that cannot be read.
  if (fault && best.first == 0) throw SyntaxError(*fault);
}

void refuse_other_formats(std::string_view text, const Layout& layout) {
  const std::string_view start = trimmed(text.substr(0, longest_header));
  const auto is_key = [](const Row& row) {
    const std::string& line = row.cells[0].text;
    return line.ends_with(':') || line.find(": ") != line.npos || line.find(" = ") != line.npos;
  };
  const bool is_keys =
      layout.header().width == 1 &&
      2 * std::count_if(layout.rows.begin(), layout.rows.end(), is_key) > std::ssize(layout.rows);
  const std::string signs = folded(start.substr(0, 16));
  const bool is_markup =
      signs.starts_with("<!doctype") || signs.starts_with("<html") || signs.starts_with("<?xml");
  const bool is_json =
      start.find_first_of("[{") == 0 && trimmed(start.substr(1)).find_first_of("{\"") == 0;
  if (!is_keys && !is_markup && !is_json) return;
  throw SyntaxError{layout.rows[0].place(),
                    fill_in("this is not a sheet: it looks like {}; a sheet has a row for each "
                            "card, as in CSV, TSV or xlsx",
                            {is_markup ? "a web page"
                             : is_json ? "JSON"
                                       : "YAML or TOML"})};
}

void add_blank_header(Layout& layout) {
  // A first card with a cell too many or too few is not a title.
  while (layout.header_row > 0 && layout.rows[layout.header_row - 1].filled().size() > 2)
    --layout.header_row;
  const Row blank{{Cell{"", layout.header().place()}}, usual_width({layout.rows, {}}).first};
  layout.rows.insert(layout.rows.begin() + static_cast<std::ptrdiff_t>(layout.header_row), blank);
}

void name_columns(Layout& layout) {
  std::size_t count = layout.header().cells.size();
  for (const Row& row : layout.body()) count = std::max(count, row.cells.size());
  for (std::size_t index = 0; index < std::min(count, layout.header().width); ++index) {
    std::string_view written = layout.header()[index].text;
    for (const std::string_view suffix : {extra_suffix, number_suffix}) {
      if (written.ends_with(suffix)) written.remove_suffix(suffix.size());
    }
    const std::string name =
        written.empty() ? fill_in("Column {}", {index + 1}) : printable(written, longest_header);
    std::string header = name;
    const auto is_taken = [&](const Column& other) { return other.header == header; };
    for (int copy = 2; std::any_of(layout.columns.begin(), layout.columns.end(), is_taken);) {
      header = fill_in("{} {}", {name, copy++});
    }
    layout.columns.push_back({std::move(header), std::nullopt});
  }
}

void apply_choices(Layout& layout, const std::vector<Choice>& choices) {
  for (const auto& [field, name] : choices) {
    // Choosing the text takes it from the column that had it, but choosing a number only adds one.
    const bool replaces = field && (*field <= Field::stats || name.empty());
    if (!replaces || (!name.empty() && !layout.column_called(name))) continue;
    for (Column& column : layout.columns) {
      if (column.field != field) continue;
      column.field = *field <= Field::count ? std::optional(Field::note) : std::nullopt;
    }
  }
  for (const auto& [field, name] : choices) {
    if (const auto column = layout.column_called(name)) layout.columns[*column].field = field;
    layout.guessed_name &= field != Field::name;
  }
}

}  // namespace

std::vector<Choice> read_choices(const std::vector<std::string>& written) {
  std::vector<Choice> choices;
  for (const std::string& choice : written) {
    const std::size_t equals = choice.find('=');
    const std::string field = lower_case(choice.substr(0, equals));
    const auto name = std::find(field_names.begin(), field_names.end(), field);
    if (equals == std::string::npos || (name == field_names.end() && field != "unread")) {
      throw SyntaxError{
          {},
          fill_in("{} must be FIELD=COLUMN, where FIELD is {}",
                  {in_quotes(choice), series({field_names.begin(), field_names.end()}, "or")})};
    }
    Choice& read = choices.emplace_back(Choice{{}, tidied(choice.substr(equals + 1))});
    if (name != field_names.end()) read.field = static_cast<Field>(name - field_names.begin());
  }
  return choices;
}

int fields_named_in(const Row& row) {
  std::bitset<field_names.size()> named;
  for (const Cell& cell : row.cells) {
    if (const auto field = field_called(cell.text)) named[static_cast<int>(*field)] = true;
  }
  return static_cast<int>(named.count());
}

std::optional<std::size_t> Layout::column_of(Field field) const {
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (columns[index].field == field) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> Layout::column_called(std::string_view name) const {
  for (const bool exactly : {true, false}) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const std::string& header = columns[index].header;
      if (exactly ? header == name : folded(header) == folded(name)) return index;
    }
  }
  const std::size_t number = whole_number_in(name).value_or(0);
  return number >= 1 && number <= columns.size() ? std::optional(number - 1) : std::nullopt;
}

Layout find_layout(std::string_view text, std::uint32_t source,
                   const std::vector<Choice>& choices) {
  Layout layout;
  find_header(text, source, choices, layout);
  Grid grid = split_rows(text, source, layout.separator);
  if (grid.fault) throw SyntaxError(*grid.fault);
  if (grid.rows.empty()) throw SyntaxError{{source}, "the sheet is empty"};
  layout.rows = std::move(grid.rows);
  refuse_other_formats(text, layout);

  if (!layout.has_header) add_blank_header(layout);
  name_columns(layout);
  guess_fields(layout);
  apply_choices(layout, choices);
  return layout;
}

}  // namespace attrition::engine::sheet

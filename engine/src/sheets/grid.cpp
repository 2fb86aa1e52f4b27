#include "sheets/grid.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

/// An apostrophe before such a cell keeps it text. Those that it has already are looked past, so
/// that adding one can always be undone.
bool looks_like_formula(std::string_view cell) {
  const std::size_t first = cell.find_first_not_of('\'');
  return first != std::string_view::npos &&
         folded(cell.substr(first, 4)).find_first_of("=+-@") == 0;
}

bool is_decoration(const Row& row) {
  const auto is_rule = [](const Cell& cell) {
    return cell.text.find_first_not_of("-:") == std::string::npos;
  };
  return row.cells[0].text.starts_with("```") ||
         std::all_of(row.cells.begin(), row.cells.end(), is_rule);
}

class Splitter {
 public:
  Splitter(std::string_view text, std::uint32_t source, char separator)
      : text_(text), separator_(separator), place_{source, 1, 1} {
    if (declared_separator(text)) advance(std::min(text.find('\n'), text.size()));
  }

  [[nodiscard]] bool done() const { return text_.empty(); }

  Row next_row() {
    skip_blank_rows();
    Row row;
    for (bool more = true; more; ++row.width) {
      Cell cell = next_cell();
      more = text_.starts_with(separator_);
      advance(1);
      if (row.width < max_columns) {
        row.cells.push_back(std::move(cell));
      } else if (!cell.text.empty()) {
        throw SyntaxError{cell.place, fill_in("too many columns: the limit is {}", {max_columns})};
      }
    }
    while (!row.cells.empty() && row.cells.back().text.empty()) row.cells.pop_back();
    return row;
  }

 private:
  void advance(std::size_t bytes) {
    place_ = place_after(text_.substr(0, bytes), place_);
    text_.remove_prefix(std::min(bytes, text_.size()));
  }

  /// A spreadsheet may save a million of them.
  void skip_blank_rows() {
    const std::size_t blanks = text_.find_first_not_of(std::string{separator_, '\n'});
    const std::size_t last_end = text_.substr(0, blanks).rfind('\n');
    if (last_end != std::string_view::npos) advance(last_end + 1);
  }

  [[nodiscard]] std::size_t end_from(std::size_t at) const {
    while (at < text_.size() && text_[at] != separator_ && text_[at] != '\n') ++at;
    return at;
  }

  /// Nothing if the quotes are only part of the cell, as in `"Lucky" Jack`.
  std::optional<std::string> quoted_cell() {
    const std::size_t open = text_.find_first_not_of(' ');
    if (open == std::string_view::npos || text_[open] != '"') return std::nullopt;
    std::string content;
    for (std::size_t at = open + 1; at < text_.size(); ++at) {
      if (text_[at] != '"' || text_.substr(++at).starts_with('"')) {
        content += text_[at];
        continue;
      }
      const std::size_t end = end_from(at);
      if (!trimmed(text_.substr(at, end - at)).empty()) return std::nullopt;
      advance(end);
      return content;
    }
    throw SyntaxError{place_, fill_in("the quote on line {} is never closed; close it, or check "
                                      "that the file is whole",
                                      {place_.line})};
  }

  Cell next_cell() {
    const Place start = place_;
    std::optional<std::string> content = quoted_cell();
    if (!content) {
      content = text_.substr(0, end_from(0));
      advance(content->size());
    }
    if (content->size() > max_cell_bytes) {
      throw SyntaxError{start, "this cell is too long: the limit is 32 KB"};
    }
    // Excel's spelling of a carriage return.
    for (auto at = content->find("_x000D_"); at != content->npos; at = content->find("_x000D_", at))
      content->erase(at, 7);
    std::string text = tidied(*content);
    if (text.starts_with('\'') && looks_like_formula(text)) text.erase(0, 1);
    return {std::move(text), start};
  }

  std::string_view text_;
  char separator_;
  Place place_;
};

}  // namespace

const Cell& Row::operator[](std::optional<std::size_t> column) const {
  static const Cell blank;
  return column && *column < cells.size() ? cells[*column] : blank;
}

std::vector<std::string> Row::filled() const {
  std::vector<std::string> texts;
  for (const Cell& cell : cells) {
    if (!cell.text.empty()) texts.push_back(cell.text);
  }
  return texts;
}

std::optional<char> declared_separator(std::string_view text) {
  if (text.starts_with('"')) text.remove_prefix(1);
  if (text.size() < 5 || lower_case(text.substr(0, 4)) != "sep=") return std::nullopt;
  return text[4];
}

Grid split_rows(std::string_view text, std::uint32_t source, char separator, std::size_t wanted) {
  Grid grid;
  try {
    for (Splitter splitter(text, source, separator);
         !splitter.done() && grid.rows.size() < wanted;) {
      Row row = splitter.next_row();
      if (row.cells.empty() || is_decoration(row)) continue;
      if (grid.rows.size() == max_rows) {
        throw SyntaxError{row.place(),
                          "too many rows: the limit is 10,000, for 2,000 kinds of card"};
      }
      grid.rows.push_back(std::move(row));
    }
  } catch (const SyntaxError& fault) {
    grid.fault = fault;
  }
  return grid;
}

std::string csv_text(std::string_view text) {
  std::string cell = tidied(text);
  if (looks_like_formula(cell)) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) line += (&cell == cells.data() ? "" : ",") + csv_text(cell);
  return line + '\n';
}

}  // namespace attrition::engine::sheet

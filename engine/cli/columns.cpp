#include "columns.hpp"

#include <algorithm>

#include "document/strings.hpp"
#include "document/utf8.hpp"

namespace attrition::engine::cli {
namespace {

constexpr std::size_t line_width = 100;
constexpr std::size_t narrowest_wrap = 30;

std::size_t width_of(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation_byte);
}

std::string wrapped(std::string text, std::size_t margin) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  const std::size_t room = std::max(line_width - std::min(margin, line_width), narrowest_wrap);
  std::string lines;
  std::size_t used = 0;
  for (const std::string_view word : split_at(' ', text)) {
    if (used > 0 && used + width_of(word) > room) {
      lines.back() = '\n';
      lines.append(margin, ' ');
      used = 0;
    }
    lines.append(word) += ' ';
    used += width_of(word) + 1;
  }
  return lines;
}

}  // namespace

std::string in_columns(const Rows& rows, std::size_t indent) {
  constexpr std::size_t widest_cell = 60;
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column + 1 < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(printable(row[column], widest_cell)));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line(indent, ' ');
    for (std::size_t column = 0; column + 1 < row.size(); ++column) {
      const std::string cell = printable(row[column], widest_cell);
      line.append(cell).append(widths[column] - width_of(cell) + 2, ' ');
    }
    line += wrapped(row.back(), width_of(line));
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace attrition::engine::cli

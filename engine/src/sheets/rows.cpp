#include "sheets/rows.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_skipped_text = 120;
constexpr int rows_to_each_shifted = 10;

void check_columns(const Layout& layout, Findings& findings) {
  const Place place = layout.header().place();
  if (!layout.has(Field::name) && !layout.has(Field::id)) {
    findings.error(place,
                   R"(no column holds the cards' names; add a header row with a column "name", )"
                   "or choose one with --column name=HEADER");
  }
  for (const std::string_view field : field_names) {
    std::vector<std::string> headers;
    std::vector<std::string> fixes;
    for (const Column& column : layout.columns) {
      if (!column.field || is_repeatable(*column.field) || name_of(*column.field) != field)
        continue;
      const bool is_one_word = is_id(lower_case(column.header));
      headers.push_back(in_quotes(column.header));
      fixes.push_back(
          fill_in("--column {}={}", {field, is_one_word ? column.header : headers.back()}));
    }
    if (headers.size() < 2) continue;
    findings.error(place, fill_in("the columns {} could each be the {}; choose one with {}",
                                  {series(headers), field, series(fixes, "or")}));
  }
}

/// What stands under a blank header may have been pushed there by a stray separator.
void warn_of_unnamed_columns(const Layout& layout, const SortedRows& sorted, Findings& findings) {
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (layout.columns[column].field || !layout.header()[column].text.empty()) continue;
    for (const CardRow& card : sorted.cards) {
      const Cell& cell = (*card.row)[column];
      if (cell.text.empty()) continue;
      findings.warn(cell.place,
                    fill_in("{} is in a column with no header, and is kept unread as {}",
                            {in_quotes(cell.text), layout.columns[column].header}));
      break;
    }
  }
}

void skip(const Row& row, const char* reason, SortedRows& sorted) {
  Node& entry = sorted.skipped.push(Node::table());
  entry.add("line", row.place().line);
  entry.add("reason", reason);
  entry.add("text", printable(run_together(row.filled(), ", "), longest_skipped_text));
}

std::string extra_cell_message(const Layout& layout, const Row& row) {
  const std::size_t wanted = layout.header().width;
  return fill_in(
      "line {} has an extra cell, {}: it has {} and the {} {}; if a cell holds {}, "
      "put that cell in double quotes",
      {row.place().line,
       row.cells.size() > wanted ? in_quotes(row.cells.back().text) : "a blank one",
       count_of(static_cast<std::int64_t>(row.width), "cell"),
       layout.has_header ? "header has" : "others have", wanted,
       layout.separator == '\t' ? "a tab" : in_quotes({&layout.separator, 1})});
}

/// A separator too many moves every later cell, even if all that falls off the end is a blank. A
/// few such rows in a long sheet are left out; otherwise the sheet is refused.
void check_widths(const Layout& layout, SortedRows& sorted, Findings& findings) {
  const std::size_t wanted = layout.header().width;
  std::size_t usual = SIZE_MAX;
  for (const CardRow& card : sorted.cards) usual = std::min(usual, card.row->width);
  usual = std::max(usual, wanted);
  std::size_t last_filled = 0;
  for (const CardRow& card : sorted.cards) {
    if (card.row->width <= usual) last_filled = std::max(last_filled, card.row->cells.size());
  }
  const auto is_shifted = [&](const CardRow& card) {
    const std::size_t filled = card.row->cells.size();
    return filled > wanted || (card.row->width > usual && filled > last_filled);
  };
  const auto shifted = std::count_if(sorted.cards.begin(), sorted.cards.end(), is_shifted);
  const bool are_few = shifted * rows_to_each_shifted <= std::ssize(sorted.cards);
  for (const CardRow& card : sorted.cards) {
    const Row& row = *card.row;
    if (!is_shifted(card) && row.width <= usual) continue;
    if (is_shifted(card) && !are_few) {
      findings.error(row.cells.back().place, extra_cell_message(layout, row));
    } else {
      findings.warn(row.cells.back().place, extra_cell_message(layout, row));
    }
    if (is_shifted(card)) skip(row, "extra cell", sorted);
  }
  std::erase_if(sorted.cards, is_shifted);
}

/// Whether it fills a column that only a card would.
bool has_figures(const Layout& layout, const Row& row) {
  for (std::size_t index = 0; index < layout.columns.size(); ++index) {
    const std::optional<Field> field = layout.columns[index].field;
    const bool is_cards_own =
        field == Field::type || (field >= Field::attack && field <= Field::number);
    if (is_cards_own && !row[index].text.empty()) return true;
  }
  return false;
}

bool has_rules(const Layout& layout, const Row& row) {
  const auto is_words = [&](Field field) {
    const std::string& text = layout.cell(row, field).text;
    return !text.empty() && !means_none(text) && !whole_number_in(text);
  };
  return is_words(Field::effect) || is_words(Field::text);
}

/// "Total" or "Deck total", but not a card called "Total Eclipse".
bool is_total(const Layout& layout, const Row& row) {
  constexpr std::string_view totals = "total totals subtotal grandtotal sum summe gesamt average";
  const std::string& name = name_cell(layout, row).text;
  if (name.empty()) {
    const std::vector<std::string> cells = row.filled();
    return std::any_of(cells.begin(), cells.end(),
                       [&](const std::string& cell) { return is_among(squeezed(cell), totals); });
  }
  if (has_rules(layout, row)) return false;
  if (is_among(squeezed(name), totals)) return true;
  const std::string id = id_from_name(name);
  const std::vector<std::string_view> words = split_at('_', id);
  const bool is_bare = layout.has(Field::cost) && layout.cell(row, Field::cost).text.empty();
  return is_among(words.back(), totals) ||
         (is_among(words[0], totals) && (is_bare || is_among(words.back(), "cards copies deck")));
}

bool is_header(const Row& row) {
  const auto is_number = [](const Cell& cell) { return whole_number_in(cell.text).has_value(); };
  const auto is_name = [](const Cell& cell) { return field_called(cell.text) == Field::name; };
  return std::none_of(row.cells.begin(), row.cells.end(), is_number) &&
         std::any_of(row.cells.begin(), row.cells.end(), is_name) && fields_named_in(row) >= 3;
}

/// A name with none of what makes a card. Where the sheet has little of that, it must stand alone.
bool is_heading(const Layout& layout, const Row& row) {
  if (has_figures(layout, row)) return false;
  int blanks = 0;
  for (const Field field : {Field::count, Field::cost, Field::effect, Field::text}) {
    if (!layout.cell(row, field).text.empty()) return false;
    blanks += layout.has(field) ? 1 : 0;
  }
  if (boolean_in(layout.cell(row, Field::lost).text) == true) return false;
  return blanks > 1 || (row.filled().size() == 1 && layout.columns.size() > 2);
}

/// "Attacks, 9" with no cost or text, over several cards that come to 9.
bool counts_its_section(const Layout& layout, const Row& row) {
  const auto is_bare = [&](const Row& other) {
    return layout.cell(other, Field::cost).text.empty() && !has_rules(layout, other);
  };
  const auto copies = [&](const Row& other) {
    return whole_number_in(layout.cell(other, Field::count).text).value_or(1);
  };
  if (!is_bare(row) || has_figures(layout, row)) return false;
  std::int64_t sum = 0;
  const Row* next = &row + 1;
  for (; next <= &layout.rows.back() && !is_bare(*next) && !is_total(layout, *next); ++next) {
    sum += copies(*next);
  }
  return next - &row > 2 && sum == copies(row);
}

/// Null for a card.
const char* reason_to_skip(const Layout& layout, const Row& row, Findings& findings) {
  if (row.filled() == layout.header().filled()) return "header";
  if (is_header(row)) {
    findings.error(row.place(), fill_in("line {} starts a second table, with other columns; "
                                        "import one table at a time",
                                        {row.place().line}));
    return "header";
  }
  if (is_total(layout, row)) return "total";
  if (!name_cell(layout, row).text.empty()) {
    return is_heading(layout, row) || counts_its_section(layout, row) ? "section" : nullptr;
  }
  const bool is_lone = row.filled().size() == 1 && !whole_number_in(row.cells.back().text);
  if (is_lone && (row.cells.size() == 1 || !has_rules(layout, row))) return "section";
  const bool has_type = !layout.cell(row, Field::type).text.empty();
  return has_rules(layout, row) || (has_type && row.filled().size() > 2) ? nullptr : "no name";
}

}  // namespace

const Cell& name_cell(const Layout& layout, const Row& row) {
  const Cell& name = layout.cell(row, Field::name);
  return name.text.empty() ? layout.cell(row, Field::id) : name;
}

SortedRows sort_rows(const Layout& layout, Findings& findings) {
  check_columns(layout, findings);
  if (findings.failed()) findings.refuse();

  SortedRows sorted;
  std::string section;
  for (const Row& row : layout.rows) {
    if (&row == &layout.header()) continue;
    const char* reason = &row < &layout.header() ? "title" : reason_to_skip(layout, row, findings);
    if (reason == nullptr) {
      sorted.cards.push_back({&row, section});
      continue;
    }
    skip(row, reason, sorted);
    const std::string& name = name_cell(layout, row).text;
    if (std::string_view(reason) == "section") section = name.empty() ? row.filled()[0] : name;
  }

  check_widths(layout, sorted, findings);
  warn_of_unnamed_columns(layout, sorted, findings);
  if (sorted.cards.empty() && !findings.failed()) {
    findings.error(layout.header().place(), "there are no cards under this header");
  }
  if (findings.failed()) findings.refuse();
  return sorted;
}

}  // namespace attrition::engine::sheet

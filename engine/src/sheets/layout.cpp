#include "sheets/layout.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t header_within_rows = 50;
constexpr std::size_t longest_header = 64;

/// Squeezed, and without a leading "card". A loose name gives way to a sure one.
struct CommonNames {
  std::string_view sure;
  std::string_view loose{};
};

constexpr std::array<CommonNames, field_names.size()> common_names{{
    {"id"},
    {"name nom nombre nome naam kartenname",
     "card cards title titel titre titulo karte carte carta"},
    {"count copies quantity qty qnt num numcopies numberofcopies noofcopies ofcopies copiesindeck "
     "indeck deckcount numberofcards ofcards numberindeck howmany anzahl menge quantite cantidad "
     "copias exemplaires aantal",
     "number amount no"},
    {"cost costs manacost energycost mana energy castingcost playcost kosten cout coste costo",
     "cmc manavalue price ap"},
    {"effect effects effekt effet efecto"},
    {"text rules rulestext ruletext rule effecttext ability abilities abilitytext texte texto",
     "description desc body beschreibung descripcion"},
    {"lost exhaust exhausts exhausted loss lostafterplay", "exile banish oneshot singleuse"},
    {"tags tag"},
    {"image imageurl"},
}};

struct Meaning {
  std::optional<Field> field;
  bool is_sure = false;
};

Meaning meaning_of(std::string_view header) {
  if (header.size() > longest_header || header.ends_with(extra_suffix)) return {};
  // "Cost (mana)" is the cost, but "Cost (upgraded)" only if nothing else is.
  const std::size_t remark = header.find_first_of("([");
  std::string name = header == "#" ? "number" : squeezed(header.substr(0, remark));
  if (name.starts_with("card") && name.size() > 5) name.erase(0, 4);
  for (std::size_t index = 0; index < common_names.size(); ++index) {
    const bool is_sure = is_among(name, common_names[index].sure);
    if (!is_sure && !is_among(name, common_names[index].loose)) continue;
    return {static_cast<Field>(index), is_sure && remark == std::string_view::npos};
  }
  return {};
}

struct Choice {
  Field field;
  std::string column;
};

std::vector<Choice> read_choices(const std::vector<std::string>& written) {
  std::vector<Choice> choices;
  for (const std::string& choice : written) {
    const std::size_t equals = choice.find('=');
    const auto name =
        std::find(field_names.begin(), field_names.end(), lower_case(choice.substr(0, equals)));
    if (equals == std::string::npos || name == field_names.end()) {
      throw SyntaxError{
          {},
          fill_in("{} must be FIELD=COLUMN, where FIELD is {}",
                  {in_quotes(choice), series({field_names.begin(), field_names.end()}, "or")})};
    }
    choices.push_back(
        {static_cast<Field>(name - field_names.begin()), tidied(choice.substr(equals + 1))});
  }
  return choices;
}

/// Higher for a row that is more like a header; width settles it where no name is known.
std::size_t header_score(const Row& row, const std::vector<Choice>& choices) {
  std::size_t names = fields_named_in(row);
  for (const Choice& choice : choices) {
    names += std::any_of(row.cells.begin(), row.cells.end(), [&](const Cell& cell) {
      return !cell.text.empty() && !whole_number_in(cell.text) &&
             folded(cell.text) == folded(choice.column);
    });
  }
  return names * max_columns + std::min<std::size_t>(row.filled().size(), 3);
}

void find_header(std::string_view text, const std::vector<Choice>& choices, Layout& layout) {
  const std::optional<char> declared = declared_separator(text);
  std::size_t best = 0;
  std::optional<SyntaxError> fault;
  for (const char separator : (declared ? std::string(1, *declared) : "") + ",\t;|") {
    const Grid grid = split_rows(text, separator, header_within_rows);
    if (!fault) fault = grid.fault;
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
      const std::size_t score = header_score(grid.rows[index], choices);
      if (score <= best) continue;
      best = score;
      layout.separator = separator;
      layout.header_row = index;
    }
  }
  // It may be the header itself that cannot be read.
  if (fault && best < max_columns) throw SyntaxError(*fault);
}

void name_columns(Layout& layout) {
  std::size_t count = layout.header().cells.size();
  for (const Row& row : layout.body()) count = std::max(count, row.cells.size());
  for (std::size_t index = 0; index < std::min(count, layout.header().width); ++index) {
    std::string_view written = layout.header()[index].text;
    if (written.ends_with(extra_suffix)) written.remove_suffix(extra_suffix.size());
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

/// A column of 1, 2, 3, … numbers the cards and does not count them.
bool is_serial(const Layout& layout, std::size_t column) {
  int rises = 0;
  std::int32_t last = -1;
  for (const Row& row : layout.body()) {
    if (const auto number = whole_number_in(row[column].text)) {
      if (*number <= std::exchange(last, *number)) return false;
      ++rises;
    } else if (row[column].text.starts_with('#') && !field_called(row[column].text)) {
      return true;
    }
  }
  return rises >= 3;
}

bool holds_ids(const Layout& layout, std::size_t column) {
  NameIndex seen;
  for (const Row& row : layout.body()) {
    const std::string& id = row[column].text;
    if (id.empty() || row.filled().size() == 1) continue;
    if (!is_id(id) || !seen.emplace(id, 0).second) return false;
  }
  return true;
}

void guess_fields(Layout& layout) {
  for (const bool sure : {true, false}) {
    const std::vector<Column> before = layout.columns;
    for (std::size_t index = 0; index < layout.columns.size(); ++index) {
      const auto [field, is_sure] = meaning_of(layout.header()[index].text);
      const auto has_it = [wanted = field](const Column& other) { return other.field == wanted; };
      if (!field || is_sure != sure || std::any_of(before.begin(), before.end(), has_it)) continue;
      if (field == Field::id && !holds_ids(layout, index)) continue;
      if (field == Field::count && !sure && is_serial(layout, index)) continue;
      layout.columns[index].field = field;
    }
  }
}

Column& chosen_column(Layout& layout, const std::string& name) {
  std::vector<std::string> headers;
  for (Column& column : layout.columns) {
    if (folded(column.header) == folded(name)) return column;
    headers.push_back(in_quotes(column.header));
  }
  const std::size_t number = whole_number_in(name).value_or(0);
  if (number >= 1 && number <= layout.columns.size()) return layout.columns[number - 1];
  throw SyntaxError{layout.header().place(), fill_in("there is no column {}; the header has {}",
                                                     {in_quotes(name), series(headers)})};
}

}  // namespace

std::optional<Field> field_called(std::string_view header) { return meaning_of(header).field; }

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

Layout find_layout(std::string_view text, const std::vector<std::string>& written_choices) {
  const std::vector<Choice> choices = read_choices(written_choices);
  Layout layout;
  find_header(text, choices, layout);
  Grid grid = split_rows(text, layout.separator);
  if (grid.fault) throw SyntaxError(*grid.fault);
  if (grid.rows.empty()) throw SyntaxError{{}, "the sheet is empty"};
  layout.rows = std::move(grid.rows);

  name_columns(layout);
  guess_fields(layout);
  for (const Choice& choice : choices) {
    for (Column& column : layout.columns) {
      if (column.field == choice.field) column.field.reset();
    }
    if (!choice.column.empty()) chosen_column(layout, choice.column).field = choice.field;
  }
  return layout;
}

}  // namespace attrition::engine::sheet

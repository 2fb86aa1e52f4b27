#include "sheets/tabs.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/limits.hpp"
#include "sheets/encoding.hpp"
#include "sheets/guesses.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_sample = 40;

/// 2 for a tab that surely lists cards, 1 for one that may, and 0 for lookups and notes.
int likeness_to_cards(const OpenTab& tab) {
  const Layout& layout = tab.layout;
  const bool is_named = layout.has(Field::name) && !layout.guessed_name && !layout.body().empty();
  if (!is_named || header_has(tab.name,
                              "keywords glossary lookup lookups notes readme settings config "
                              "changelog todo summary old backup archive ideas")) {
    return 0;
  }
  const auto has = [&](Field field) { return layout.has(field); };
  constexpr std::array sure{Field::count, Field::cost, Field::attack, Field::type, Field::pay};
  if (std::any_of(sure.begin(), sure.end(), has)) return 2;
  return has(Field::text) || has(Field::effect) ? 1 : 0;
}

std::string sample_of(const Layout& layout, std::size_t column) {
  for (const Row& row : layout.body()) {
    const std::string& text = row[column].text;
    if (!text.empty() && row.filled().size() > 1) return printable(text, longest_sample);
  }
  return "";
}

void check_choices(const OpenSheet& sheet) {
  for (const Choice& choice : sheet.choices) {
    const auto has_it = [&](const OpenTab& tab) {
      return tab.layout.column_called(choice.column).has_value();
    };
    if (choice.column.empty() || std::any_of(sheet.tabs.begin(), sheet.tabs.end(), has_it))
      continue;
    const Layout& layout = sheet.tabs[0].layout;
    std::vector<std::string> headers;
    for (const Column& column : layout.columns) headers.push_back(in_quotes(column.header));
    throw SyntaxError{layout.header().place(),
                      fill_in("there is no column {}; the header has {}",
                              {in_quotes(choice.column), series(headers)})};
  }
}

void check_tabs(const std::vector<Tab>& all, const std::vector<std::string>& chosen) {
  std::vector<std::string> names;
  std::size_t bytes = 0;
  for (const Tab& tab : all) {
    names.push_back(in_quotes(tab.name));
    bytes += tab.bytes.size();
  }
  if (all.empty()) throw SyntaxError{{}, "the workbook is empty"};
  if (all.size() > max_tabs)
    throw SyntaxError{{}, fill_in("too many tabs: the limit is {}", {max_tabs})};
  if (bytes > limits::source_bytes)
    throw SyntaxError{{}, "this sheet is too large: the limit is 2 MB"};
  for (const std::string& name : chosen) {
    if (std::any_of(all.begin(), all.end(), [&](const Tab& tab) { return tab.name == name; }))
      continue;
    throw SyntaxError{
        {}, fill_in("there is no tab {}; there are {}", {in_quotes(name), series(names)})};
  }
}

}  // namespace

OpenSheet::OpenSheet(const std::vector<Tab>& all, const ImportOptions& options) {
  findings.add_source(options.file, "");
  try {
    check_tabs(all, options.tabs);
    const bool are_kept = options.columns.empty() && options.into != nullptr;
    choices = read_choices(are_kept ? strings_in(options.into->written["sheet"]["columns"])
                                    : options.columns);
    const bool is_told = !options.tabs.empty() || all.size() == 1;
    for (const Tab& tab : all) {
      const auto& chosen = options.tabs;
      if (!chosen.empty() && std::find(chosen.begin(), chosen.end(), tab.name) == chosen.end())
        continue;
      Decoded decoded = decode(tab.bytes);
      const std::uint32_t source = findings.add_source(
          tab.name.empty() ? options.file : fill_in("{}[{}]", {options.file, tab.name}),
          std::move(decoded.text));
      try {
        tabs.push_back(
            {tab.name, decoded.encoding, find_layout(findings.text(source), source, choices)});
      } catch (const SyntaxError&) {
        if (is_told || (tabs.empty() && &tab == &all.back())) throw;
      }
    }
    int best = 0;
    for (const OpenTab& tab : tabs) best = std::max(best, likeness_to_cards(tab));
    if (!is_told)
      std::erase_if(tabs, [&](const OpenTab& tab) { return likeness_to_cards(tab) < best; });
    if (!is_told && best == 0) tabs.resize(1);
    if (!are_kept) check_choices(*this);
  } catch (const SyntaxError& fault) {
    findings.error(fault.place, fault.message);
    findings.refuse();
  }
  for (const Tab& tab : all) {
    const auto is_it = [&](const OpenTab& open) { return open.name == tab.name; };
    if (std::none_of(tabs.begin(), tabs.end(), is_it)) tabs_left_out.push_back(tab.name);
  }
}

Node OpenSheet::mapping() const {
  const Layout& first = tabs[0].layout;
  Node mapping = Node::table();
  mapping.add("encoding", tabs[0].encoding);
  mapping.add("separator", std::string(1, first.separator));
  mapping.add("header_line", first.has_header ? first.header().place().line : 0);
  Node columns = Node::list();
  Node names = Node::list();
  for (const auto& [name, encoding, layout] : tabs) {
    if (!name.empty()) names.push(name);
    for (std::size_t index = 0; index < layout.columns.size(); ++index) {
      const Column& column = layout.columns[index];
      const auto is_it = [&](const Node& other) {
        return other["header"].string() == column.header;
      };
      if (std::any_of(columns.items().begin(), columns.items().end(), is_it)) continue;
      columns.push(Node::table({{"header", column.header},
                                {"field", column.field ? Node(name_of(*column.field)) : Node()},
                                {"sample", sample_of(layout, index)}}));
    }
  }
  mapping.add("columns", std::move(columns));
  mapping.add("tabs", std::move(names));
  return mapping;
}

void OpenSheet::warn_of_columns() {
  const bool count_is_chosen =
      std::any_of(choices.begin(), choices.end(),
                  [](const Choice& choice) { return choice.field == Field::count; });
  for (const OpenTab& tab : tabs) {
    const Layout& layout = tab.layout;
    const auto warn = [&](const std::string& doubt, const char* field) {
      findings.warn(layout.header().place(),
                    fill_in("{}; choose one with --column {}={}",
                            {doubt, field, layout.has_header ? "HEADER" : "NUMBER"}));
    };
    const auto header = [&](Field field) {
      return in_quotes(layout.columns[layout.column_of(field).value_or(0)].header);
    };
    if (layout.guessed_name)
      warn(fill_in("no header says which column has the names, so {} is used",
                   {header(Field::name)}),
           "name");
    if (!layout.has(Field::count) && !layout.has(Field::deck_count))
      warn("no column gives a count, so each new card has 1 copy", "count");
    if (!layout.has(Field::cost) && !layout.has(Field::pay))
      warn("no column gives a cost, so new cards are free", "cost");
    if (!layout.has(Field::effect) && !layout.has(Field::text) && !layout.has(Field::keywords))
      warn("no column says what the cards do", "text");
    if (const auto count = layout.column_of(Field::count);
        count && !count_is_chosen && is_serial(layout, *count)) {
      findings.warn(layout.header()[count].place,
                    fill_in("{} is read as copies, but looks like serial numbers; if it is, say so "
                            "with --column count=",
                            {header(Field::count)}));
    }
    for (std::size_t index = 0; index < layout.columns.size(); ++index) {
      const Column& column = layout.columns[index];
      if (column.field == Field::flag) {
        findings.warn(layout.header()[index].place,
                      fill_in("the column {} is read as a keyword on the cards that say yes",
                              {in_quotes(column.header)}));
      }
      if (column.field || layout.header()[index].text.empty() || sample_of(layout, index).empty())
        continue;
      findings.warn(layout.header()[index].place,
                    fill_in("the column {} is not simulated, and marks the cards that use it; if "
                            "it is no rule, say so with --column note={}",
                            {in_quotes(column.header), in_quotes(column.header)}));
    }
  }
}

}  // namespace attrition::engine::sheet

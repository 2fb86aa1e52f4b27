#include "sheets/import.hpp"

#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/cards/expansion.hpp"
#include "loader/cards/ranks.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/card_reader.hpp"
#include "sheets/encoding.hpp"
#include "sheets/letters.hpp"
#include "sheets/own_keys.hpp"
#include "sheets/placing.hpp"
#include "sheets/rows.hpp"
#include "sheets/sentences.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_sample = 40;

/// The findings word their refusal as a ruleset's.
[[noreturn]] void refuse_sheet(const Error& error) {
  throw Error("sheet", error.what(), error.diagnostics());
}

struct Sheet {
  Sheet(std::string_view bytes, const ImportOptions& options) {
    try {
      Decoded decoded = decode(bytes);
      encoding = decoded.encoding;
      findings.add_source(options.file, std::move(decoded.text));
      layout = find_layout(findings.text(0), options.columns);
    } catch (const SyntaxError& fault) {
      if (encoding == nullptr) findings.add_source(options.file, "");
      findings.error(fault.place, fault.message);
      findings.refuse();
    }
  }

  const char* encoding = nullptr;
  Findings findings;
  Layout layout;
};

std::string sample_of(const Layout& layout, std::size_t column) {
  for (const Row& row : layout.body()) {
    const std::string& text = row[column].text;
    if (!text.empty() && row.filled().size() > 1) return printable(text, longest_sample);
  }
  return "";
}

Node describe(const Sheet& sheet) {
  const Layout& layout = sheet.layout;
  Node mapping = Node::table();
  mapping.add("encoding", sheet.encoding);
  mapping.add("separator", std::string(1, layout.separator));
  mapping.add("header_line", layout.header().place().line);
  Node& columns = mapping.add("columns", Node::list());
  for (std::size_t index = 0; index < layout.columns.size(); ++index) {
    const auto& [header, field] = layout.columns[index];
    Node& column = columns.push(Node::table());
    column.add("header", header);
    column.add("field", field ? Node(name_of(*field)) : Node());
    column.add("sample", sample_of(layout, index));
  }
  return mapping;
}

/// A row takes the id in its id column, else that of a card of the same name, else a new one.
std::vector<std::string> choose_ids(Sheet& sheet, const SortedRows& rows, const Node& old_cards) {
  const Layout& layout = sheet.layout;
  std::vector<std::string> ids;
  NameIndex taken;
  for (const Row* row : rows.cards) {
    const Cell& cell = layout.cell(*row, Field::id);
    const bool as_written = cell.text.empty() || is_id(cell.text);
    const std::string& id = ids.emplace_back(as_written ? cell.text : id_from_name(cell.text));
    if (id.empty() || taken.emplace(id, 0).second) continue;
    sheet.findings.error(cell.place, "two cards have the id " + in_quotes(id));
  }

  std::vector<std::string> old_names;
  for (const Member& old : old_cards.members()) {
    old_names.push_back(folded(shown_name(old)));
  }
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const std::string name = folded(name_cell(layout, *rows.cards[index]).text);
    for (std::size_t old = 0; old < old_names.size() && ids[index].empty(); ++old) {
      const std::string& id = old_cards.members()[old].key;
      if (old_names[old] == name && taken.emplace(id, 0).second) ids[index] = id;
    }
  }

  NameIndex copies;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    if (!ids[index].empty()) continue;
    const Cell& name = name_cell(layout, *rows.cards[index]);
    const std::string stem = id_from_name(without_formatting(name.text));
    std::string& id = ids[index] = stem;
    while (!taken.emplace(id, 0).second) id = fill_in("{}_{}", {stem, ++copies[stem] + 1});
    if (id == stem) continue;
    sheet.findings.warn(name.place, fill_in("another card has the id {}, so {} is kept apart as {}",
                                            {stem, in_quotes(name.text), id}));
  }
  return ids;
}

/// The ruleset with the sheet's cards declared, so that one card's effect can name another.
std::shared_ptr<const LoadedRuleset> with_names(Node tree, Sheet& sheet, const SortedRows& rows,
                                                const std::vector<std::string>& ids) {
  Node& cards = table_at(tree, "cards");
  for (std::size_t index = 0; index < ids.size(); ++index) {
    Node& card = table_at(cards, ids[index]);
    const Node tags = tags_in(sheet.layout.cell(*rows.cards[index], Field::tags), sheet.findings);
    if (card.find("tags") == nullptr && !tags.items().empty()) card.add("tags", tags);
  }
  return load_ruleset_tree(std::move(tree));
}

void warn_of_missing_columns(Sheet& sheet) {
  const Layout& layout = sheet.layout;
  const auto warn = [&](const char* lack, const char* field) {
    sheet.findings.warn(layout.header().place(),
                        fill_in("{}; choose one with --column {}=HEADER", {lack, field}));
  };
  if (!layout.has(Field::count)) warn("no column gives a count, so each card has 1 copy", "count");
  if (!layout.has(Field::cost)) warn("no column gives a cost, so new cards are free", "cost");
  if (!layout.has(Field::effect) && !layout.has(Field::text)) {
    warn("no column says what the cards do", "text");
  }
}

Node coverage_of(const Import& import) {
  Node coverage = Node::table({{"full", 0}, {"partial", 0}, {"none", 0}});
  for (const Member& entry : import.deck.members()) {
    const std::string& mark = import.cards[entry.key]["simulated"].string();
    const std::string_view key = mark.empty() ? "full" : std::string_view(mark);
    coverage.set(key, coverage[key].integer() + 1);
  }
  return coverage;
}

Import read_cards(Sheet& sheet, const Node& ruleset) {
  Findings& findings = sheet.findings;
  SortedRows rows = sort_rows(sheet.layout, findings);
  const Node old_cards = expanded_cards(ruleset);
  const std::vector<std::string> ids = choose_ids(sheet, rows, old_cards);
  Checker checker(with_names(ruleset, sheet, rows, ids));
  warn_of_missing_columns(sheet);
  for (const Row* row : rows.cards) check_figures(sheet.layout, *row, checker, findings);
  if (findings.failed()) findings.refuse();

  Import import;
  std::int64_t deck_size = 0;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const std::string& id = ids[index];
    const Row& row = *rows.cards[index];
    // A row with the id of a whole family changes the family.
    const Node& old = old_cards.find(id) != nullptr ? old_cards[id] : ruleset["cards"][id];
    RowCard read = read_card(sheet.layout, row, id, old, checker, findings);
    import.cards.add(id, std::move(read.card));
    if (read.copies > 0) import.deck.add(id, read.copies);
    deck_size += read.copies;
    Node& entry = import.rows.push(Node::table());
    entry.add("id", id);
    entry.add("line", row.place().line);
    entry.add("unread", string_list(read.unread));
    entry.add("kept_effect", read.kept_effect);
  }
  if (deck_size > limits::cards_per_actor) {
    findings.warn({}, fill_in("the deck has {} cards, and the limit for one actor is {}",
                              {with_commas(deck_size), limits::cards_per_actor}));
  }
  import.coverage = coverage_of(import);
  for (auto& [id, card, place] : import.cards.members()) {
    const Node& written = ruleset["cards"][id];
    const Node* old = old_cards.find(id);
    const std::optional<RankedId> rank = split_ranked_id(id);
    const bool is_rank = rank && ruleset["cards"].find(rank->family) != nullptr &&
                         old_cards.find(rank->family) == nullptr;
    if (old != nullptr && (is_rank || written.find("like") != nullptr))
      card = own_keys(written, *old, card);
  }
  import.skipped = std::move(rows.skipped);
  import.mapping = describe(sheet);
  import.warnings = findings.diagnostics();
  return import;
}

}  // namespace

Import import_sheet(std::string_view bytes, const ImportOptions& options) {
  try {
    Sheet sheet(bytes, options);
    return read_cards(sheet, options.into != nullptr ? options.into->written : empty_duel());
  } catch (const Error& error) {
    refuse_sheet(error);
  }
}

Node mapping_of(std::string_view bytes, const ImportOptions& options) {
  try {
    return describe(Sheet(bytes, options));
  } catch (const Error& error) {
    refuse_sheet(error);
  }
}

Node summary_of(const Import& import) {
  Node summary = Node::table();
  summary.add("cards", import.cards);
  summary.add("deck", import.deck);
  summary.add("coverage", import.coverage);
  summary.add("skipped", import.skipped);
  return summary;
}

}  // namespace attrition::engine::sheet

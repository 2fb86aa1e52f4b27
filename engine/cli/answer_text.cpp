#include "answer_text.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "columns.hpp"
#include "document/english.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "lab/answer.hpp"
#include "lab/statistics.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/grid.hpp"
#include "stall/remedies.hpp"

namespace attrition::engine::cli {
namespace {

using sheet::csv_text;

struct Column {
  std::string name;
  std::vector<const Node*> cells;
};

bool is_group(const Node& cell) {
  return cell.is(Node::Type::table) && !Estimate::from_node(cell).is_known();
}

/// A cell that is itself a table, such as `wins`, gives a column for each of its members.
std::vector<Column> columns_of(const Node& rows) {
  std::vector<Column> columns;
  for (const Node& row : rows.items()) {
    std::size_t index = 0;
    const auto put = [&](const std::string& name, const Node& cell) {
      if (index == columns.size()) columns.push_back({name, {}});
      columns[index++].cells.push_back(&cell);
    };
    for (const Member& cell : row.members()) {
      if (!is_group(cell.value)) {
        put(cell.key, cell.value);
        continue;
      }
      for (const Member& part : cell.value.members()) {
        put(cell.key == "values" ? part.key : cell.key + ' ' + part.key, part.value);
      }
    }
  }
  return columns;
}

std::string plain(const Node& cell) {
  if (cell.is(Node::Type::null) || cell.is(Node::Type::string)) return cell.string();
  if (!cell.is(Node::Type::list)) return write_json(cell);
  std::vector<std::string> items;
  for (const Node& item : cell.items()) items.push_back(plain(item));
  return run_together(items, " ");
}

std::string readable(const Node& cell) {
  if (const Estimate estimate = Estimate::from_node(cell); estimate.is_known()) {
    return estimate.text();
  }
  if (cell.is(Node::Type::real)) return decimal(cell.real(), 2);
  if (cell.is(Node::Type::boolean)) return cell.boolean() ? "yes" : "no";
  return plain(cell);
}

bool is_worth_the_room(const Column& column, const Node& first_row) {
  if (column.name.starts_with("examples ")) return false;
  if (column.name == "id" && first_row.find("name") != nullptr) return false;
  const auto says_nothing = [](const Node* cell) {
    return cell->is(Node::Type::null) || (cell->find("rate") && (*cell)["rate"].real() == 0);
  };
  return column.name == "met" ||
         !std::all_of(column.cells.begin(), column.cells.end(), says_nothing);
}

/// A bar for each share, where the greatest has the whole width.
void draw_bars(const Column& shares, Rows& lines) {
  constexpr double width = 24;
  double greatest = 1e-9;
  for (const Node* cell : shares.cells) greatest = std::max(greatest, (*cell)["rate"].real());
  lines[0].emplace_back();
  for (std::size_t row = 0; row < shares.cells.size(); ++row) {
    const double share = (*shares.cells[row])["rate"].real();
    lines[row + 1].emplace_back(static_cast<std::size_t>(std::lround(share / greatest * width)),
                                '#');
  }
}

std::string csv_cell(const Node& cell) {
  const bool is_number = cell.is(Node::Type::integer) || cell.is(Node::Type::real);
  const bool is_boundless = cell.is(Node::Type::real) && !std::isfinite(cell.real());
  return is_boundless ? "" : is_number ? plain(cell) : csv_text(plain(cell));
}

std::string who_played(const Node& answer) {
  std::vector<std::string> seats;
  for (const Member& side : answer["bots"].members()) {
    seats.push_back(fill_in("{} by the {} bot", {side.key, side.value.string()}));
  }
  if (answer.find("bots") == nullptr) return "";
  return fill_in("{} from seed {}{}. Brackets hold 95% intervals.",
                 {games_text(answer["games"].integer()), answer["seed"].string(),
                  seats.empty() ? "" : ": " + series(seats)});
}

}  // namespace

std::string rows_text(const Node& rows) {
  Rows lines(rows.items().size() + 1);
  for (const Column& column : columns_of(rows)) {
    if (!is_worth_the_room(column, rows.items().front())) continue;
    const bool is_path = column.name.find('.') != std::string::npos;
    lines[0].push_back(column.name == "name" ? ""
                       : is_path             ? column.name
                                             : with_capital(id_as_words(column.name)));
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
      lines[row + 1].push_back(readable(*column.cells[row]));
    }
    if (column.name == "share") draw_bars(column, lines);
  }
  for (auto& line : lines) line.emplace_back();  // Or the last column would be wrapped.
  return in_columns(lines);
}

std::string rows_csv(const Node& rows) {
  std::vector<std::string> lines(rows.items().size() + 1);
  for (const Column& column : columns_of(rows)) {
    const auto is_table = [](const Node* cell) { return cell->is(Node::Type::table); };
    const bool has_intervals = std::any_of(column.cells.begin(), column.cells.end(), is_table);
    lines[0] += csv_text(column.name) + ',';
    if (has_intervals) {
      lines[0] += csv_text(column.name + " low") + ',' + csv_text(column.name + " high") + ',';
    }
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
      const Node& cell = *column.cells[row];
      for (const Member& part : cell.members()) lines[row + 1] += csv_cell(part.value) + ',';
      if (!is_table(&cell)) lines[row + 1] += has_intervals ? ",,," : csv_cell(cell) + ',';
    }
  }
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.size() - 1) + '\n';
  return text;
}

std::string set_flags(const Node& changes) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("_.=-").find(letter) != std::string::npos;
  };
  std::string flags;
  for (const std::string& change : Remedy{.changes = changes}.overrides()) {
    flags += std::all_of(change.begin(), change.end(), is_plain)
                 ? " --set " + change
                 : fill_in(" --set '{}'", {replace_all(change, "'", R"('\'')")});
  }
  return flags;
}

std::string answer_text(const Node& answer) {
  constexpr std::size_t most_rows = 70;
  Rows sentences;
  for (int number = 1; const Node& finding : answer["findings"].items()) {
    sentences.push_back({finding.is(Node::Type::table) ? fill_in("{}.", {number++}) : "-",
                         finding.string() + finding["text"].string()});
    const std::string flags = set_flags(finding["change"]);
    if (!flags.empty()) sentences.push_back({"", "Try" + flags});
  }
  for (const Node& caveat : answer["caveats"].items()) sentences.push_back({"!", caveat.string()});
  std::string text = in_columns(sentences, 0);
  if (const std::string bots = who_played(answer); !bots.empty()) {
    text += '\n' + in_columns({{bots}}, 0);
  }
  for (const Member& table : answer["tables"].members()) {
    const Node& rows = table.value["rows"];
    text += '\n' + table.value["title"].string() + '\n';
    text += rows.items().size() <= most_rows
                ? rows_text(rows)
                : fill_in("  {} rows: see --table {}\n", {rows.items().size(), table.key});
  }
  return text;
}

std::string summary_text(const Node& report) {
  const std::int64_t games = report["games"].integer();
  Rows rows;
  const auto add = [&](const std::string& name, const Node& count) {
    rows.push_back({name, with_commas(count.integer()),
                    games > 0 ? rate_of(count.integer(), games).text() : ""});
  };
  for (const Member& side : report["wins"].members()) add("Won by " + side.key, side.value);
  for (const char* key : {"ties", "losses", "unfinished"}) add(name_from_id(key), report[key]);
  for (const Member& cause : report["causes"].members()) add("Cause: " + cause.key, cause.value);
  for (const Node& measure : report["measures"].items())
    rows.push_back(
        {"Mean of " + measure["expression"].string(), decimal(measure["mean"].real(), 2), ""});
  const auto rounds = [&](const char* key) { return report["rounds"][key].integer(); };
  return fill_in(
      "{}, {} actions, signature {}\n{}Rounds: mean {}, median {}, nine in ten from {} to "
      "{}, all from {} to {}\n",
      {games_text(games), with_commas(report["actions"].integer()), report["signature"].string(),
       in_columns(rows), decimal(report["rounds"]["mean"].real(), 2), rounds("median"),
       rounds("p5"), rounds("p95"), rounds("min"), rounds("max")});
}

}  // namespace attrition::engine::cli

#include "sheets/import.hpp"

#include "commands.hpp"
#include "common.hpp"
#include "document/document.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/placing.hpp"
#include "streams.hpp"
#include "toml/toml.hpp"
#include "workbook.hpp"

namespace attrition::engine::cli {
namespace {

constexpr std::size_t most_unknown_told = 10;

std::string mapping_text(const Node& mapping) {
  std::vector<std::string> columns;
  for (const Node& column : mapping["columns"].items()) {
    const std::string& field = column["field"].string();
    columns.push_back(fill_in(
        "{} as {}", {in_quotes(column["header"].string()), field.empty() ? "unread" : field}));
  }
  std::vector<std::string> tabs;
  for (const Node& tab : mapping["tabs"].items()) tabs.push_back(in_quotes(tab.string()));
  const std::string source = tabs.empty() ? mapping["encoding"].string() + " text" : series(tabs);
  return fill_in("Read {}, with {}.\n", {source, series(columns)});
}

/// "line 3", or "line 3 of Spells".
std::string line_of(const Node& row) {
  return run_together({fill_in("line {}", {row["line"].integer()}), row["tab"].string()}, " of ");
}

/// How the sheet was read, and all that was not.
void tell_of_reading(const sheet::Import& import) {
  std::string text = mapping_text(import.mapping);
  for (const Diagnostic& warning : import.warnings) text += to_string(warning) + '\n';
  for (const Node& row : import.skipped.items()) {
    const std::string& reason = row["reason"].string();
    text += reason == "tab"
                ? fill_in("Skipped the tab {}; to read it, use --tab\n",
                          {in_quotes(row["text"].string())})
                : fill_in("Skipped {} ({}): {}\n", {line_of(row), reason, row["text"].string()});
  }
  for (const Node& row : import.rows.items()) {
    for (const std::string& sentence : strings_in(row["unread"])) {
      text += fill_in("Not simulated on {} ({}): {}\n",
                      {line_of(row), row["id"].string(), printable(sentence, 100)});
    }
  }
  const std::vector<Node>& unknown = import.unknown.items();
  for (std::size_t index = 0; index < std::min(unknown.size(), most_unknown_told); ++index) {
    const Node& entry = unknown[index];
    text += fill_in("Unknown {}, on {}: {}\n",
                    {entry["kind"].string(), count_of(std::ssize(entry["cards"].items()), "card"),
                     printable(entry["words"].string(), 100)});
  }
  const Node& coverage = import.coverage;
  tell(text + fill_in("Of the deck's kinds of card, {} fully simulated, {} partly and {} not.\n",
                      {coverage["full"].integer(), coverage["partial"].integer(),
                       coverage["none"].integer()}));
}

/// The cards and decks alone, to be pasted into a ruleset.
Node fragment_of(const sheet::Import& import, std::vector<std::string> actors) {
  Node tree = Node::table();
  if (actors.empty()) actors.emplace_back("player");
  for (const std::string& actor : actors) {
    if (!is_id(actor)) throw UsageError("--deck takes an actor's id, not " + in_quotes(actor));
    sheet::give_deck(tree, actor, import.deck);
  }
  if (const Node* decks = import.ruleset.find("decks")) tree.add("decks", *decks);
  tree.add("cards", import.cards);
  return tree;
}

std::vector<sheet::Tab> tabs_in(const std::string& path) {
  std::string bytes = read_file(path, most_workbook_bytes);
  if (is_zip(bytes)) return tabs_in_workbook(bytes, file_name(path));
  return {{"", std::move(bytes)}};
}

void run_import(const Arguments& arguments) {
  const bool is_new_game = arguments.has("--duel") || arguments.has("--game");
  if (is_new_game && (arguments.has("--into") || arguments.has("--deck"))) {
    throw UsageError("--duel and --game make a new game, so they take no --into or --deck");
  }
  if (arguments.has("--duel") && arguments.has("--game"))
    throw UsageError("--duel is --game duel; give only one");
  const std::string path = arguments.text("FILE");
  sheet::ImportOptions options{.file = file_name(path),
                               .columns = arguments.all("--column"),
                               .tabs = arguments.all("--tab")};
  if (arguments.has("--game")) options.game = arguments.text("--game");
  std::shared_ptr<const LoadedRuleset> into;
  std::vector<TomlComment> comments;
  if (arguments.has("--into")) {
    const std::string source = ruleset_source(arguments.text("--into"));
    into = load_ruleset(source, {.file = file_name(arguments.text("--into"))});
    comments = comments_in(plain_text(source));
    options.into = into.get();
    options.actors = arguments.all("--deck");
    options.deals_again = into->written.find("sheet") != nullptr;
  }
  const sheet::Import import = sheet::import_sheet(tabs_in(path), options);
  tell_of_reading(import);
  if (arguments.has("--json")) return print_json(sheet::summary_of(import));
  if (!is_new_game && !into) return print(write_toml(fragment_of(import, arguments.all("--deck"))));
  if (!options.deals_again && options.actors.empty() && import.decks.members().empty())
    tell("No deck was changed; to give an actor this one, use --deck ACTOR.\n");
  print(write_toml(import.ruleset, comments));
}

}  // namespace

Command import_command() {
  return {"import",
          "Print a card sheet as [cards] TOML",
          {{"FILE", "", "CSV, TSV or xlsx, as a spreadsheet saves it"},
           {"--column", "FIELD=HEADER", "Read a field from this column, or from none; repeatable",
            Option::Count::many},
           {"--into", "RULESET", "Print this ruleset with its cards updated"},
           {"--deck", "ACTOR", "Who gets the deck; repeatable", Option::Count::many},
           {"--tab", "NAME", "Read this tab of a workbook (default: all with cards); repeatable",
            Option::Count::many},
           {"--game", "KIND", "Print a whole game: duel, creatures, deckbuilder, coop or sandbox"},
           {"--duel", "", "The same as --game duel"},
           json_option},
          run_import};
}

}  // namespace attrition::engine::cli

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

namespace attrition::engine::cli {
namespace {

std::string mapping_text(const Node& mapping) {
  std::vector<std::string> columns;
  for (const Node& column : mapping["columns"].items()) {
    const std::string& field = column["field"].string();
    columns.push_back(fill_in(
        "{} as {}", {in_quotes(column["header"].string()), field.empty() ? "extra" : field}));
  }
  return fill_in("Read {} text, with {}.\n", {mapping["encoding"].string(), series(columns)});
}

/// How the sheet was read, and all that was not.
void tell_of_reading(const sheet::Import& import) {
  std::string text = mapping_text(import.mapping);
  for (const Diagnostic& warning : import.warnings) text += to_string(warning) + '\n';
  for (const Node& row : import.skipped.items()) {
    text += fill_in("Skipped line {} ({}): {}\n",
                    {row["line"].integer(), row["reason"].string(), row["text"].string()});
  }
  for (const Node& row : import.rows.items()) {
    for (const std::string& sentence : strings_in(row["unread"])) {
      text += fill_in("Not simulated on line {} ({}): {}\n",
                      {row["line"].integer(), row["id"].string(), printable(sentence, 100)});
    }
  }
  const Node& coverage = import.coverage;
  tell(text + fill_in("Of the deck's kinds of card, {} fully simulated, {} partly and {} not.\n",
                      {coverage["full"].integer(), coverage["partial"].integer(),
                       coverage["none"].integer()}));
}

Node tree_to_print(const Arguments& arguments, const sheet::Import& import,
                   const LoadedRuleset* into) {
  std::vector<std::string> actors = arguments.all("--deck");
  Node tree = into != nullptr ? into->written : Node::table();
  if (into == nullptr && actors.empty()) actors.emplace_back("player");
  for (const std::string& actor : actors) {
    if (into != nullptr) sheet::actor_called(into->rules, actor);
    if (!is_id(actor)) throw UsageError("--deck takes an actor's id, not " + in_quotes(actor));
  }
  if (actors.empty()) tell("No deck was changed; to give an actor this one, use --deck ACTOR.\n");
  sheet::place_cards(tree, import, actors);
  return tree;
}

void run_import(const Arguments& arguments) {
  const bool is_duel = arguments.has("--duel");
  if (is_duel && (arguments.has("--into") || arguments.has("--deck"))) {
    throw UsageError("--duel makes a new game, so it takes no --into or --deck");
  }
  std::shared_ptr<const LoadedRuleset> into;
  std::vector<TomlComment> comments;
  if (arguments.has("--into")) {
    const std::string source = ruleset_source(arguments.text("--into"));
    into = load_ruleset(source, {.file = file_name(arguments.text("--into"))});
    comments = comments_in(plain_text(source));
  }
  const std::string path = arguments.text("FILE");
  const sheet::Import import =
      sheet::import_sheet(read_file(path, limits::source_bytes),
                          {file_name(path), arguments.all("--column"), into.get()});
  tell_of_reading(import);
  if (arguments.has("--json")) return print_json(sheet::summary_of(import));

  const std::string toml = write_toml(
      is_duel ? sheet::duel_with(import) : tree_to_print(arguments, import, into.get()), comments);
  // What is printed as a whole ruleset must be one.
  if (is_duel || into) load_ruleset(toml, {.file = "the new ruleset"});
  print(toml);
}

}  // namespace

Command import_command() {
  return {"import",
          "Print a card sheet as [cards] TOML",
          {{"FILE", "", "CSV or TSV, as a spreadsheet saves it"},
           {"--column", "FIELD=HEADER", "Read a field from this column, or from none; repeatable",
            Option::Count::many},
           {"--into", "RULESET", "Print this ruleset with its cards updated"},
           {"--deck", "ACTOR", "Who gets the deck; repeatable", Option::Count::many},
           {"--duel", "", "Print a whole two-player game"},
           json_option},
          run_import};
}

}  // namespace attrition::engine::cli

#include "lab_options.hpp"

#include "answer_text.hpp"
#include "api/questions.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "parallel.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

/// Reads it as JSON, or else as a string.
Node read_value(std::string_view text) {
  try {
    return read_json(text);
  } catch (const SyntaxError&) {
    return text;
  }
}

Node read_axis(std::string_view text) {
  const std::size_t sign = text.find('=');
  Node axis = Node::table({{"path", text.substr(0, sign)}});
  if (sign == std::string_view::npos) return axis;
  const std::string_view values = text.substr(sign + 1);
  if (values.find("..") == std::string_view::npos) {
    Node list = read_value(fill_in("[{}]", {values}));
    if (!list.is(Node::Type::list)) {
      list = Node::list();
      for (const std::string_view word : split_at(',', values)) list.push(read_value(word));
    }
    axis.add("values", std::move(list));
    return axis;
  }
  const std::size_t colon = values.find(':');
  const std::optional<Node> range = read_range(values.substr(0, colon));
  if (!range) throw UsageError("--vary takes a range such as 1..5, not " + in_quotes(values));
  for (const Member& end : range->members()) axis.add(end.key, end.value);
  if (colon != std::string_view::npos) axis.add("step", read_value(values.substr(colon + 1)));
  return axis;
}

Node chosen_condition(const Arguments& arguments) {
  Node where = Node::table();
  for (const std::string key : {"winner", "cause", "if", "ever"}) {
    if (arguments.has("--" + key)) where.add(key, arguments.text("--" + key));
  }
  if (arguments.has("--no-winner")) {
    if (arguments.has("--winner")) throw UsageError("give --winner or --no-winner, not both");
    where.add("winner", {});
  }
  if (arguments.has("--rounds")) {
    const std::optional<Node> rounds = read_range(arguments.text("--rounds"));
    if (!rounds) throw UsageError("--rounds takes a round or a range, such as 12..16, 30.. or ..5");
    where.add("rounds", *rounds);
  }
  return where;
}

void check_format(const Arguments& arguments) {
  const bool wants_table = arguments.has("--csv") || arguments.has("--table");
  for (const char* flag : {"--json", "--summary", "--shard"}) {
    if (wants_table && arguments.has(flag)) {
      throw UsageError(fill_in("--csv and --table do not go with {}", {flag}));
    }
  }
}

const Node& chosen_rows(const Arguments& arguments, const Node& tables) {
  if (tables.members().empty()) throw Error("option", "this answer has no table");
  if (!arguments.has("--table")) return tables.members().front().value["rows"];
  if (const Node* table = tables.find(arguments.text("--table"))) return (*table)["rows"];
  std::vector<std::string> ids;
  for (const Member& table : tables.members()) ids.push_back(table.key);
  throw Error("option", fill_in("this answer has no table {}; it has {}",
                                {in_quotes(arguments.text("--table")), series(ids)}));
}

std::vector<Option> with_options_of_any_run(std::vector<Option> own, const char* games_help,
                                            const char* bot_help) {
  own.insert(own.end(), {{"--games", "N", games_help},
                         {"--bot", "[SIDE=]NAME", bot_help, Option::Count::many},
                         threads_option,
                         csv_option,
                         table_option});
  return with_ruleset_options(own);
}

}  // namespace

std::vector<Option> with_run_options(std::vector<Option> own, const char* games_help) {
  return with_options_of_any_run(std::move(own), games_help,
                                 "Who plays (default: the side's own bot, else greedy)");
}

std::vector<Option> with_good_play_options(std::vector<Option> own, const char* games_help) {
  return with_options_of_any_run(std::move(own), games_help,
                                 "Who plays (default: the learner, for every player)");
}

std::vector<Option> with_condition_options(std::vector<Option> own, const char* games_help) {
  own.insert(own.end(),
             {{"--winner", "SIDE", "Games that this side wins"},
              {"--no-winner", "", "Games that nobody wins"},
              {"--cause", "WORD", "Games that end with this cause"},
              {"--rounds", "A..B", "Games that end in these rounds; one end may be open"},
              {"--if", "EXPRESSION", "Games at whose end this holds"},
              {"--ever", "EXPRESSION", "Games in which this holds as some turn begins"}});
  return with_run_options(std::move(own), games_help);
}

Node chosen_options(const Arguments& arguments) {
  check_format(arguments);
  Node options = Node::table({{"seed", std::to_string(chosen_seed(arguments))},
                              {"bots", string_list(arguments.all("--bot"))},
                              {"measures", string_list(arguments.all("--measure"))},
                              {"where", chosen_condition(arguments)}});
  if (arguments.has("--games")) options.add("games", arguments.number("--games", 0, 1, most_games));
  Node& vary = options.add("vary", Node::list());
  for (const std::string& text : arguments.all("--vary")) vary.push(read_axis(text));
  return options;
}

std::optional<Node> read_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::string_view last = dots == std::string_view::npos ? text : text.substr(dots + 2);
  Node range = Node::table();
  for (const auto& [key, digits] : {std::pair{"min", text.substr(0, dots)}, {"max", last}}) {
    if (digits.empty()) continue;
    const Node& end = range.add(key, read_value(digits));
    if (!end.is(Node::Type::integer) && !end.is(Node::Type::real)) return {};
  }
  if (range.members().empty()) return {};
  return range;
}

Node ask(const Arguments& arguments, std::string_view question, const Node& options) {
  const unsigned threads = chosen_threads(arguments);
  const auto older = chosen_ruleset(arguments);
  const std::unique_ptr<Study> study = make_study(
      older, question, options, arguments.has("NEW") ? chosen_ruleset(arguments, "NEW") : nullptr);
  play_in_parallel(*study, threads);
  Node answer = study->answer();
  print_answer(arguments, answer);
  return answer;
}

void print_answer(const Arguments& arguments, const Node& answer) {
  check_format(arguments);
  if (arguments.has("--json")) return print_json(answer);
  if (arguments.has("--csv")) return print(rows_csv(chosen_rows(arguments, answer["tables"])));
  if (arguments.has("--table")) return print(rows_text(chosen_rows(arguments, answer["tables"])));
  print(answer.find("findings") != nullptr ? answer_text(answer) : summary_text(answer));
}

}  // namespace attrition::engine::cli

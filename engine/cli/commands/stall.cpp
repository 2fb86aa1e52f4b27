#include <string>

#include "answer_text.hpp"
#include "api/stall_report.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "document/english.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

std::string verdict_line(const std::string& verdict) {
  if (verdict == "ends") return "This game always ends.";
  return verdict == "endless" ? "This game can go on for ever."
                              : "It is not known whether this game can go on for ever.";
}

std::string lines_of(const Node& sentences, std::string_view indent = "") {
  std::string lines;
  for (const Node& sentence : sentences.items())
    lines += fill_in("{}{}\n", {indent, sentence.string()});
  return lines;
}

std::string cycle_lines(const Node& cycle) {
  constexpr std::size_t most_shown = 12;
  std::string lines = lines_of(cycle["text"]);
  const std::vector<Node>& script = cycle["script"].items();
  if (cycle["step"].is(Node::Type::null)) {
    lines += "The replay cannot show the cycle, since no seed that was tried gives it:\n";
  } else if (!script.empty()) {
    lines += fill_in("The cycle, after {}:\n", {count_of(cycle["step"].integer(), "action")});
  }
  for (std::size_t at = 0; at < script.size(); ++at) {
    if (at == most_shown) return lines + fill_in("  and {} more\n", {script.size() - at});
    lines += "  " + script[at].string() + '\n';
  }
  return lines;
}

std::string remedy_lines(const Node& remedies) {
  std::string lines = remedies.items().empty() ? "" : "Each of these provably ends it:\n";
  for (const Node& remedy : remedies.items()) {
    lines += "  " + remedy["name"].string();
    if (const Node& last = remedy["last_round"]; !last.is(Node::Type::null))
      lines += ", by round " + with_commas(last.integer());
    lines += ':' + set_flags(remedy["set"]) + '\n';
  }
  return lines;
}

std::string length_lines(const Node& report) {
  const Node& longest = report["longest"];
  const std::int64_t rounds = longest["rounds"].integer();
  const std::int64_t replayed = longest["replayed"].integer();
  if (longest["exact"].boolean()) return fill_in("The longest game ends in round {}.\n", {rounds});
  if (replayed < rounds) {
    return fill_in("A game can reach round {}, but the best replay from a seed reaches round {}.\n",
                   {rounds, replayed});
  }
  return fill_in("The longest game found reaches round {}. More --nodes may find a longer one.\n",
                 {rounds});
}

void run_stall(const Arguments& arguments) {
  const auto nodes = static_cast<std::int64_t>(
      arguments.number("--nodes", default_stall_nodes, 1, most_stall_nodes));
  check_record_file(arguments);
  const std::uint64_t seed = chosen_seed(arguments);
  const Node report = stall_report(chosen_ruleset(arguments), nodes, seed);
  if (arguments.has("--record")) write_record_file(arguments, report["replay"]);
  if (arguments.has("--json")) return print_json(report);
  print(verdict_line(report["verdict"].string()) + '\n' + report["reason"].string() + '\n' +
        lines_of(report["certificate"]["text"], "  ") + lines_of(report["obstacles"], "  ") +
        (report.find("cycle") != nullptr
             ? cycle_lines(report["cycle"]) + remedy_lines(report["remedies"])
             : length_lines(report)));
}

}  // namespace

Command stall_command() {
  return {"stall", "Say whether a game can go on for ever, and find the longest",
          with_ruleset_options({
              {"--nodes", "N", "How hard to search (default 2000000)"},
              {"--record", "FILE", "Write the longest game, or the cycle, as a replay"},
          }),
          run_stall};
}

}  // namespace attrition::engine::cli

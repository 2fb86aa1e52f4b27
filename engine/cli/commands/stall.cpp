#include <string>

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

std::string cycle_lines(const Node& report) {
  constexpr std::size_t most_shown = 12;
  const Node& step = report["cycle"]["step"];
  if (step.is(Node::Type::null))
    return "The replay cannot show the cycle: no seed that was tried gives it.\n";
  const std::vector<Node>& actions = report["replay"]["actions"].items();
  const auto first = static_cast<std::size_t>(step.integer());
  if (first == actions.size()) return "";
  std::string lines = fill_in("The cycle, after {}:\n", {count_of(step.integer(), "action")});
  for (std::size_t at = first; at < actions.size(); ++at) {
    if (at == first + most_shown) return lines + fill_in("  and {} more\n", {actions.size() - at});
    lines += "  " + actions[at].string() + '\n';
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
        (report.find("cycle") != nullptr ? cycle_lines(report) : length_lines(report)));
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

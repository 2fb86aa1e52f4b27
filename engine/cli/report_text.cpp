#include "report_text.hpp"

#include <algorithm>
#include <cmath>

#include "columns.hpp"
#include "document/english.hpp"
#include "io/report.hpp"
#include "ruleset/reading/spelling.hpp"

namespace attrition::engine::cli {
namespace {

std::string to_one_place(double number) {
  const auto tenths = std::llround(number * 10);
  return fill_in("{}.{}", {tenths / 10, tenths % 10});
}

std::vector<std::string> share_row(std::string label, std::int64_t count, std::int64_t games) {
  const Node share = rate_node(count, games);
  const auto percent = [&](const char* key) { return to_one_place(share[key].real() * 100); };
  return {std::move(label), with_commas(count), percent("rate") + '%',
          fill_in("{} to {}%", {percent("low"), percent("high")})};
}

Rows outcome_rows(const Node& report) {
  const std::int64_t games = report["games"].integer();
  Rows rows{{"Outcome", "Games", "Share", "95% interval"}};
  for (const Member& side : report["wins"].members()) {
    const std::string& bot = report["bots"][side.key].string();
    rows.push_back(
        share_row(fill_in("  {} ({}) wins", {side.key, bot}), side.value.integer(), games));
  }
  for (const std::string outcome : {"ties", "losses", "unfinished"}) {
    const std::int64_t count = report[outcome].integer();
    if (count > 0) rows.push_back(share_row("  " + outcome, count, games));
  }
  rows.push_back({"Cause of the ending"});
  for (const Member& cause : report["causes"].members()) {
    rows.push_back(share_row("  " + cause.key, cause.value.integer(), games));
  }
  return rows;
}

Rows histogram_rows(const Node& rounds) {
  constexpr std::int64_t most_bars = 24;
  constexpr std::int64_t longest_bar = 50;
  const std::int64_t min = rounds["min"].integer();
  const std::int64_t width = (rounds["max"].integer() - min) / most_bars + 1;
  std::vector<std::int64_t> bars((rounds["max"].integer() - min) / width + 1);
  for (const Member& round : rounds["histogram"].members()) {
    bars[(std::stoll(round.key) - min) / width] += round.value.integer();
  }
  const std::int64_t tallest = *std::max_element(bars.begin(), bars.end());
  Rows rows;
  for (const std::int64_t games : bars) {
    const std::int64_t from = min + std::ssize(rows) * width;
    rows.push_back({width == 1 ? std::to_string(from) : fill_in("{}-{}", {from, from + width - 1}),
                    with_commas(games),
                    std::string((games * longest_bar + tallest - 1) / tallest, '#')});
  }
  return rows;
}

}  // namespace

std::string report_text(const Node& report) {
  const Node& rounds = report["rounds"];
  std::string text = in_columns(outcome_rows(report), 0);
  text += fill_in("\nRounds: mean {}, median {}; nine games in ten end in rounds {} to {}\n",
                  {to_one_place(rounds["mean"].real()), rounds["median"].integer(),
                   rounds["p5"].integer(), rounds["p95"].integer()});
  text += in_columns(histogram_rows(rounds));
  if (const std::int64_t overflows = report["overflows"].integer(); overflows > 0) {
    text += fill_in("\nSummons and cards that found no room: {}. Raise [capacity] to hold them.\n",
                    {with_commas(overflows)});
  }
  return text +
         fill_in("\n{} games, {} actions, seed {}, signature {}\n",
                 {with_commas(report["games"].integer()), with_commas(report["actions"].integer()),
                  report["seed"].string(), report["signature"].string()});
}

}  // namespace attrition::engine::cli

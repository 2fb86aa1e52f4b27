#include "lab/report/outcomes.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "lab/report/sections.hpp"
#include "lab/statistics.hpp"

namespace attrition::engine {
namespace {

class OutcomeCounter final : public Counter {
 public:
  OutcomeCounter(const Ruleset& /*rules*/, Tally& tally)
      : outcomes_(tally.bars("outcomes")),
        causes_(tally.bars("causes")),
        lengths_(tally.bars("lengths")) {}

  void finish(const Game& game, std::uint64_t number) override {
    outcomes_.add(outcome_of(game), number);
    causes_.add(static_cast<int>(game.result.cause), number);
    lengths_.add(game.round, number);
  }

 private:
  Bars& outcomes_;
  Bars& causes_;
  Bars& lengths_;
};

/// The commonest first. Their keys are words of the ruleset.
std::vector<Bar> ranked_causes(const Ruleset& rules, const Tally& tally) {
  std::vector<Bar> causes;
  for (const Bar& bar : tally.bars("causes").all()) {
    if (bar.key < 0 || bar.key >= std::ssize(rules.words)) continue;
    const auto is_rarer = [&](const Bar& other) { return other.count < bar.count; };
    causes.insert(std::find_if(causes.begin(), causes.end(), is_rarer), bar);
  }
  return causes;
}

/// The commonest, and the first of equals.
Node main_cause(const Tally& tally) {
  Node name;
  std::uint64_t most = 0;
  for (const auto& [key, word] : tally.cause_names) {
    const std::uint64_t games = tally.bars("causes")[key].count;
    if (games > most) name = word;
    most = std::max(most, games);
  }
  return name;
}

void add_bar(Node& row, const Bar& bar, const Tally& tally, const Member* lead = nullptr) {
  if (lead != nullptr) row.members().insert(row.members().begin(), *lead);
  row.add("games", bar.count);
  row.add("share", rate_of(bar.count, tally.summary.games).to_node());
  row.add("examples", examples_of(bar));
}

void write_outcomes(const Ruleset& rules, const Tally& tally, Answer& answer) {
  const Summary& summary = tally.summary;
  if (summary.unfinished < summary.games) {
    answer.finding(who_wins(rules, summary));
    answer.finding(how_long(tally.lengths()));
    answer.finding(of_what(rules, tally));
  } else {
    answer.finding("No game came to an end.");
  }
  if (summary.unfinished > 0) {
    answer.caveat(
        fill_in("{} of games never finished: a safety cap stopped {}, such as game {}.",
                {rate_of(summary.unfinished, summary.games).text(), games_text(summary.unfinished),
                 tally.bars("outcomes")[left_unfinished].examples.front()}));
  }

  write_outcome_tables(rules, tally, answer);
}

}  // namespace

std::string who_wins(const Ruleset& rules, const Summary& summary) {
  const auto share = [&](std::uint64_t count) { return rate_of(count, summary.games).text(); };
  std::vector<std::string> parts;
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    parts.push_back(fill_in(side == 0 ? "Wins go to {} in {} of games" : "to {} in {}",
                            {rules.sides[side].name, share(summary.wins[side])}));
  }
  if (summary.losses > 0) parts.push_back(share(summary.losses) + " are lost");
  if (summary.ties == 0) return series(parts) + '.';
  return fill_in("{}; {} {}.",
                 {series(parts), share(summary.ties),
                  rules.dungeon ? "end in a retreat, or with no winner" : "are ties"});
}

std::string how_long(const Bars& lengths) {
  const auto at = [&](std::uint64_t rank) { return percentile(lengths, rank); };
  if (at(0) == at(100)) return fill_in("Every game stops in round {}.", {at(0)});
  return fill_in("Nine games in ten stop in {}; the median is {}, and the longest took {}.",
                 {rounds_text(at(5), at(95)), at(50), at(100)});
}

std::string of_what(const Ruleset& rules, const Tally& tally) {
  std::vector<std::string> parts;
  for (const Bar& bar : ranked_causes(rules, tally)) {
    const Estimate share = rate_of(bar.count, tally.summary.games);
    parts.push_back(fill_in("{} in {}", {rules.words[bar.key], share.text()}));
  }
  return fill_in("The cause is {}.", {some_of(parts)});
}

void write_outcome_tables(const Ruleset& rules, const Tally& tally, Answer& answer) {
  answer.table("outcomes", "Who wins");
  for (const Outcome outcome : outcomes_under(rules)) {
    add_bar(
        answer.row({{"id", outcome_id(rules, outcome)}, {"name", outcome_name(rules, outcome)}}),
        tally.bars("outcomes")[outcome], tally);
  }
  answer.table("causes", "What ends the game");
  add_cause_rows(rules, tally, answer);
  answer.table("lengths", "When it ends");
  add_length_rows(tally, answer);
}

std::vector<Outcome> outcomes_under(const Ruleset& rules) {
  std::vector<Outcome> outcomes;
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    outcomes.push_back(static_cast<Outcome>(side));
  }
  if (rules.sides.size() == 1) outcomes.push_back(lost_alone);
  outcomes.insert(outcomes.end(), {tied, left_unfinished});
  return outcomes;
}

std::string outcome_id(const Ruleset& rules, Outcome outcome) {
  switch (outcome) {
    case tied: return "ties";
    case lost_alone: return "losses";
    case left_unfinished: return "unfinished";
    default: return "wins." + rules.sides[outcome].id;
  }
}

std::string outcome_name(const Ruleset& rules, Outcome outcome) {
  switch (outcome) {
    case tied: return rules.dungeon ? "Retreat, or no winner" : "Tie";
    case lost_alone: return "Loss";
    case left_unfinished: return "Unfinished";
    default: return "Win for " + rules.sides[outcome].name;
  }
}

void add_rates(const Ruleset& rules, const Summary& summary, Node& row) {
  const auto share = [&](std::uint64_t count) { return rate_of(count, summary.games).to_node(); };
  Node& wins = row.add("wins", Node::table());
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    wins.add(rules.sides[side].id, share(summary.wins[side]));
  }
  row.add("ties", share(summary.ties));
  row.add("losses", share(summary.losses));
  row.add("unfinished", share(summary.unfinished));
}

void name_causes(const Ruleset& rules, Tally& tally) {
  for (const Bar& bar : tally.bars("causes").all())
    tally.cause_names[bar.key] = rules.words[bar.key];
}

void add_overview(const Ruleset& rules, const Tally& tally, Node& row) {
  row.add("games", tally.summary.games);
  add_rates(rules, tally.summary, row);
  const Bars lengths = tally.lengths();
  row.add("rounds", mean_of(lengths).to_node());
  row.add("p5", percentile(lengths, 5));
  row.add("median", percentile(lengths, 50));
  row.add("p95", percentile(lengths, 95));
  row.add("main_cause", main_cause(tally));
  Node& examples = row.add("examples", Node::table());
  for (const Outcome outcome : outcomes_under(rules)) {
    examples.add(outcome_id(rules, outcome), examples_of(tally.bars("outcomes")[outcome]));
  }
}

void add_length_rows(const Tally& tally, Answer& answer, const Member* lead) {
  for (const Bar& bar : tally.bars("lengths").all()) {
    add_bar(answer.row({{"round", bar.key}}), bar, tally, lead);
  }
}

void add_cause_rows(const Ruleset& rules, const Tally& tally, Answer& answer, const Member* lead) {
  for (const Bar& bar : ranked_causes(rules, tally)) {
    add_bar(answer.row({{"cause", rules.words[bar.key]}}), bar, tally, lead);
  }
}

std::string rounds_text(std::int64_t first, std::int64_t last) {
  return first == last ? fill_in("round {}", {first}) : fill_in("rounds {} to {}", {first, last});
}

ReportSection outcomes_section() { return {make_counter<OutcomeCounter>, write_outcomes}; }

}  // namespace attrition::engine

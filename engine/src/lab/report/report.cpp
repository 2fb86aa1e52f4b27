#include "lab/report/report.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "lab/report/outcomes.hpp"
#include "lab/report/sections.hpp"
#include "lab/statistics.hpp"
#include "ruleset/card_traits.hpp"
#include "ruleset/reading/spelling.hpp"

namespace attrition::engine {
namespace {

Node rounds_node(const Bars& lengths) {
  Node histogram = Node::table();
  for (const Bar& bar : lengths.all()) histogram.add(std::to_string(bar.key), bar.count);
  return Node::table({{"mean", to_six_places(mean_of(lengths).value)},
                      {"median", percentile(lengths, 50)},
                      {"p5", percentile(lengths, 5)},
                      {"p95", percentile(lengths, 95)},
                      {"min", percentile(lengths, 0)},
                      {"max", percentile(lengths, 100)},
                      {"histogram", std::move(histogram)}});
}

/// A blank that has no text and no cost is meant to be one, and one that some rule names has a use.
bool does_nothing(const Ruleset& rules, CardId id) {
  const CardKind& card = rules.cards[id];
  const auto names_it = [&](const CardSet& set) { return set.has[id]; };
  const bool promises_something = !card.text.empty() || card.falls_short || is_for_playing(card);
  return is_blank(card) && promises_something &&
         std::none_of(rules.card_sets.begin(), rules.card_sets.end(), names_it);
}

}  // namespace

Node summary_report(const Ruleset& rules, const Tally& tally) {
  const Summary& summary = tally.summary;
  Node wins = Node::table();
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    wins.add(rules.sides[side].id, summary.wins[side]);
  }
  Node causes = Node::table();
  for (std::size_t word = 0; word < std::min(summary.causes.size(), rules.words.size()); ++word) {
    if (summary.causes[word] > 0) causes.add(rules.words[word], summary.causes[word]);
  }
  return Node::table({{"games", summary.games},
                      {"wins", std::move(wins)},
                      {"ties", summary.ties},
                      {"losses", summary.losses},
                      {"unfinished", summary.unfinished},
                      {"causes", std::move(causes)},
                      {"actions", summary.actions},
                      {"rounds", rounds_node(tally.lengths())},
                      {"signature", hex_digits(summary.signature)}});
}

void write_report(const Ruleset& rules, const Tally& tally, Answer& answer) {
  Node fields = summary_report(rules, tally);
  for (Member& member : fields.members()) answer.field(member.key, std::move(member.value));
  add_rates(rules, tally.summary, answer.field("rates", Node::table()));
  answer.field("overflows", tally.summary.overflows);
  if (tally.summary.games == 0) return;
  for (const ReportSection& section : all_sections()) section.write(rules, tally, answer);
  write_caveats(rules, tally.summary.overflows, answer);
}

void write_caveats(const Ruleset& rules, std::uint64_t overflows, Answer& answer) {
  if (overflows > 0) {
    answer.caveat(
        fill_in("Summons or new cards found no room, and did nothing, {}; see [capacity].",
                {count_of(static_cast<std::int64_t>(overflows), "time")}));
  }
  std::vector<std::string> blanks;
  std::vector<std::string> partial;
  for (CardId id = 0; const CardKind& card : rules.cards) {
    if (does_nothing(rules, id++)) {
      blanks.push_back(card.name);
    } else if (card.falls_short) {
      partial.push_back(card.name);
    }
  }
  const auto name_them = [&](const std::vector<std::string>& names, const char* fault) {
    if (names.empty()) return;
    answer.caveat(
        fill_in("{} of {} {}: {}.",
                {names.size(), count_of(std::ssize(rules.cards), "card"), fault, some_of(names)}));
  };
  name_them(blanks, blanks.size() == 1 ? "has no simulated effect" : "have no simulated effect");
  name_them(partial, partial.size() == 1 ? "is not fully simulated" : "are not fully simulated");
}

}  // namespace attrition::engine

#pragma once

#include <string>
#include <vector>

#include "lab/answer.hpp"

// Who wins, when and of what. Every question gives these for each ruleset that it tries.

namespace attrition::engine {

// A sentence each.
std::string who_wins(const Ruleset& rules, const Summary& summary);
std::string how_long(const Bars& lengths);
std::string of_what(const Ruleset& rules, const Tally& tally);

/// Adds the tables `outcomes`, `causes` and `lengths`.
void write_outcome_tables(const Ruleset& rules, const Tally& tally, Answer& answer);

/// Those that a game of these rules can have.
std::vector<Outcome> outcomes_under(const Ruleset& rules);
/// `wins.red` or `ties`: where a report has its count.
std::string outcome_id(const Ruleset& rules, Outcome outcome);
/// "Win for Red", "Tie".
std::string outcome_name(const Ruleset& rules, Outcome outcome);

/// Adds `wins` by side, `ties`, `losses` and `unfinished`, each a share of all games.
void add_rates(const Ruleset& rules, const Summary& summary, Node& row);

/// Fills in the `cause_names` of games that were just played under these rules.
void name_causes(const Ruleset& rules, Tally& tally);

/// Adds a whole run to one row: its rates, its length, its main cause, and examples by outcome. The
/// tally's causes must have been named; `rules` need only have the same sides as those played.
void add_overview(const Ruleset& rules, const Tally& tally, Node& row);

/// Add rows to the answer's current table. `lead`, if given, is the first cell of each.
void add_length_rows(const Tally& tally, Answer& answer, const Member* lead = nullptr);
void add_cause_rows(const Ruleset& rules, const Tally& tally, Answer& answer,
                    const Member* lead = nullptr);

/// "round 12", "rounds 12 to 16".
std::string rounds_text(std::int64_t first, std::int64_t last);

}  // namespace attrition::engine

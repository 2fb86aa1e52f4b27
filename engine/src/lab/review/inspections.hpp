#pragma once

#include <memory>

#include "lab/review/inspection.hpp"

namespace attrition::engine {

// The questions about good play. Each is a file in this folder, and refuses with an Error.

/// Who wins, when and of what; and is that fair?
std::unique_ptr<Inspection> make_results(Setup setup);

/// The cards for which a fair price is sought.
enum class Pricing : std::uint8_t { of_faults, of_all };

/// What is each card worth?
std::unique_ptr<Inspection> make_card_worths(Setup setup, Pricing pricing);

enum class Entrants : std::uint8_t { decks, bots };

/// Is there one best deck, or strategy?
std::unique_ptr<Inspection> make_matchups(Setup setup, Entrants entrants);
/// Why this ruleset cannot have matchups; empty if it can.
std::string obstacle_to_matchups(const Ruleset& rules, Entrants entrants);

/// Does skill matter?
std::unique_ptr<Inspection> make_skill_ladder(Setup setup);

/// Can a turn go on for ever, gaining all the time?
std::unique_ptr<Inspection> make_combos(Setup setup);

/// All of those, and `stall_report`, which gives what `stall` prints.
std::unique_ptr<Study> make_review(Setup setup, std::function<Node()> stall_report);

}  // namespace attrition::engine

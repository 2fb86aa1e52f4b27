#pragma once

#include <span>
#include <string>
#include <vector>

#include "state/event.hpp"
#include "text/viewer.hpp"

namespace attrition::engine {

/// What is told in one sentence: an event, or a run of like ones such as a deal.
using Passage = std::span<const Event>;

/// Groups events into passages, leaving out those that are not worth a line. It goes by nothing
/// that is hidden.
std::vector<Passage> passages_of(const Ruleset& rules, const Log& log, Viewer viewer);

/// Whether the event shows someone a card that nobody had seen there.
bool reveals_card(const Ruleset& rules, const Event& event);

/// Whether it is the summoning of a unit by its own card.
bool is_own_arrival(const Ruleset& rules, const Event& event);

/// The card, ability or rule to credit for an event.
Origin origin_of(const Log& log, const Event& event);

/// The passage as a sentence, which names only the cards that the viewer sees.
std::string narrate(const Ruleset& rules, const Log& log, Passage passage, Viewer viewer);

/// "Red wins by fatigue."
std::string result_text(const Ruleset& rules, Result result);

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>

#include "lab/answer.hpp"
#include "lab/tally.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// Follows games, in rising order of their numbers, and adds what it sees to a tally.
class Counter : public EventSink {
 public:
  explicit Counter(std::initializer_list<Event::Type> types = {}) {
    for (const Event::Type type : types) hears |= only_type(type);
  }
  virtual ~Counter() = default;

  /// An event of one of its types, with the game as it stands at that moment.
  void hear(const Game& /*game*/, const Event& /*event*/) override {}
  /// The game is over. This is also the time to get ready for the next.
  virtual void finish(const Game& game, std::uint64_t number) = 0;

  EventTypes hears = 0;
};

/// One part of the report.
struct ReportSection {
  /// May give null, where the ruleset has nothing for it to count.
  std::unique_ptr<Counter> (*count)(const Ruleset& rules, Tally& tally);
  /// The tally may have come from a file, so its keys are never to be trusted as indices.
  void (*write)(const Ruleset& rules, const Tally& tally, Answer& answer);
};

/// For ReportSection::count, where the counter always applies.
template <class Kind>
std::unique_ptr<Counter> make_counter(const Ruleset& rules, Tally& tally) {
  return std::make_unique<Kind>(rules, tally);
}

}  // namespace attrition::engine

#include "state/game.hpp"

#include <algorithm>

namespace attrition::engine {

[[gnu::noinline]] void Game::finish(Word cause, SideId winner) {
  // Keeps `work` from wrapping while whatever was under way winds down.
  work = std::min(work, limits::work_per_game);
  work_limit = 0;
  if (over()) return;
  result = {cause, winner};
  unsettled = true;
  if (log != nullptr) log->decider = log->origin;
}

[[gnu::noinline]] void Game::note(const Event& event) const {
  if (log->sinks != nullptr) {
    for (EventSink* sink : log->sinks->by_type[static_cast<int>(event.type)])
      sink->hear(*this, event);
  } else if (log->allowance-- > 0 || event.type == Event::Type::over) {
    Event& kept = log->events.emplace_back(event);
    kept.origin = log->origin;
    kept.until = log->until;
  }
}

}  // namespace attrition::engine

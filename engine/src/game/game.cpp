#include "game/game.hpp"

namespace attrition::engine {

void Game::finish(Word cause, SideId winner) {
  // Keeps `work` from wrapping while whatever was under way winds down.
  work = std::min(work, work_limit);
  if (over()) return;
  result = {cause, winner};
  unsettled = true;
  if (log != nullptr) log->decider = log->origin;
}

ActorName Game::name(Slot slot) const {
  if (slot == nobody) return {};
  return {actor(slot).kind, actor(slot).copy, slot, actor(slot).side};
}

void Game::note(Event event) const {
  event.origin = log->origin;
  log->events.push_back(event);
}

}  // namespace attrition::engine

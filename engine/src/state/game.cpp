#include "state/game.hpp"

#include <algorithm>

namespace attrition::engine {

Slots Game::among(Slots slots, CastId cast) const {
  if (const SideId named = rules.casts[cast].side; named != no_side)
    return slots & side(named).members;
  for (Slots left = slots; left != 0; left &= left - 1) {
    const auto slot = static_cast<Slot>(std::countr_zero(left));
    if (!in_cast(cast, slot)) slots &= ~only(slot);
  }
  return slots;
}

[[gnu::noinline]] Slot Game::first_by_seat(Slots some) const {
  const Slot* seat = seats().data();
  while (!holds(some, *seat)) ++seat;
  return *seat;
}

[[gnu::noinline]] void Game::finish(Word cause, SideId winner) {
  // Keeps `work` from wrapping while whatever was under way winds down.
  work = std::min(work, limits::work_per_game);
  work_limit = 0;
  if (over()) return;
  result = {cause, winner};
  unsettled = true;
  if (log != nullptr) log->decider = log->origin;
}

[[gnu::noinline]] ActorName Game::name(Slot slot) const {
  if (slot == nobody) return {};
  return {actor(slot).kind, actor(slot).copy, slot, actor(slot).side};
}

[[gnu::noinline]] void Game::write_down(const Event& event) const {
  if (log->allowance-- <= 0 && event.type != Event::Type::over) return;
  log->events.emplace_back(event).origin = log->origin;
}

}  // namespace attrition::engine

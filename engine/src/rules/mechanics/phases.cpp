#include "rules/mechanics/phases.hpp"

#include "machine/triggers.hpp"

namespace attrition::engine {

namespace {

std::optional<PhaseId> phase_at(const Game& game, const TurnFrame& turn, std::size_t place) {
  if (turn.members == 0) return std::nullopt;
  const std::vector<PhaseId>& phases = game.kind(game.first_of(turn.members)).turn.phases;
  return place < phases.size() ? std::optional(phases[place]) : std::nullopt;
}

}  // namespace

[[gnu::noinline]] std::optional<PhaseId> next_phase(const Game& game) {
  const TurnFrame& turn = *game.top_if<TurnFrame>();
  return phase_at(game, turn, turn.phase + 1);
}

[[gnu::noinline]] void begin_phase(Game& game, TurnFrame& turn, int place) {
  const std::optional<PhaseId> phase = phase_at(game, turn, place);
  if (!phase || game.acting == 0) return;
  turn.phase = static_cast<std::uint8_t>(place);
  game.numbers(nobody)[game.rules.plan.cells.phase] = *phase + 1;
  if (game.logs(Event::Type::phase))
    game.note(
        {.type = Event::Type::phase, .actor = game.name(game.first_of(game.acting)), .id = *phase});
  for (const Slot slot : game.each_of(game.acting)) fire(game, Trigger::phase, slot);
}

void end_phases(Game& game) {
  if (!game.rules.phases.empty()) game.numbers(nobody)[game.rules.plan.cells.phase] = 0;
}

}  // namespace attrition::engine

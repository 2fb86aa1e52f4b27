#include "stall/cycle.hpp"

#include "document/algorithms.hpp"

namespace attrition::engine {

bool Line::is_from_one_seed() const {
  const auto has_seed = [&](const Step& step) { return step.seed == seed; };
  return !outcomes && all_of(steps, has_seed);
}

Cycle close(Line line, std::uint64_t key, std::int32_t round) {
  Cycle cycle{.first = line.steps.size()};
  do {
    cycle.actions += line.steps[--cycle.first].action != UncappedPlay::wait ? 1 : 0;
  } while (line.steps[cycle.first].key != key);
  cycle.round = line.steps[cycle.first].round;
  cycle.rounds = round - cycle.round;
  cycle.line = std::move(line);
  return cycle;
}

LinePlayer::LinePlayer(UncappedPlay& play, const Line& line)
    : game(play.rules()), play_(play), line_(line) {
  if (line.outcomes) {
    outcomes_ = *line.outcomes;
    game.oracle = this;
  }
  play.start(game, line.seed);
}

void LinePlayer::go_to(std::size_t step) {
  for (; taken_ < step; ++taken_) {
    game.seed = line_.steps[taken_].seed;
    play_.apply(game, line_.steps[taken_].action);
  }
}

}  // namespace attrition::engine

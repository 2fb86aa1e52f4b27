#include "lab/summary.hpp"

#include <algorithm>

#include "game/endings.hpp"
#include "game/hash.hpp"
#include "ruleset/mix.hpp"

namespace attrition::engine {

void Summary::add(const Game& game, std::uint64_t index) {
  const Result result = game.result;
  ++games;
  if (is_unfinished(result)) {
    ++unfinished;
  } else if (result.winner != no_side) {
    ++wins[result.winner];
  } else {
    ++(game.side_count() == 1 && game.living == 0 ? losses : ties);
  }
  actions += game.actions;
  overflows += game.overflows;
  signature += mix(index, hash(game));
  causes.resize(game.rules.words.size());
  ++causes[static_cast<int>(result.cause)];
  ++rounds[game.round];
}

void Summary::merge(const Summary& other) {
  games += other.games;
  for (std::size_t side = 0; side < wins.size(); ++side) wins[side] += other.wins[side];
  ties += other.ties;
  losses += other.losses;
  unfinished += other.unfinished;
  actions += other.actions;
  overflows += other.overflows;
  signature += other.signature;
  causes.resize(std::max(causes.size(), other.causes.size()));
  for (std::size_t cause = 0; cause < other.causes.size(); ++cause)
    causes[cause] += other.causes[cause];
  for (const auto& [round, count] : other.rounds) rounds[round] += count;
}

}  // namespace attrition::engine

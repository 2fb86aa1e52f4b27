#include "lab/summary.hpp"

#include <algorithm>

#include "rules/endings.hpp"
#include "rules/hash.hpp"
#include "ruleset/mix.hpp"

namespace attrition::engine {

Outcome outcome_of(const Game& game) {
  if (is_unfinished(game.result)) return left_unfinished;
  if (game.result.winner != no_side) return static_cast<Outcome>(game.result.winner);
  return game.side_count() == 1 && game.living == 0 ? lost_alone : tied;
}

void Summary::add(const Game& game, std::uint64_t index) {
  ++games;
  switch (const Outcome outcome = outcome_of(game)) {
    case tied: ++ties; break;
    case lost_alone: ++losses; break;
    case left_unfinished: ++unfinished; break;
    default: ++wins[outcome];
  }
  actions += game.actions;
  overflows += game.overflows;
  signature += mix(index, hash(game));
  causes.resize(game.rules.words.size());
  ++causes[static_cast<int>(game.result.cause)];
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

std::uint64_t Summary::count(Outcome outcome) const {
  switch (outcome) {
    case tied: return ties;
    case lost_alone: return losses;
    case left_unfinished: return unfinished;
    default: return wins[outcome];
  }
}

}  // namespace attrition::engine

#pragma once

#include <array>
#include <cstdint>

// A yardstick is one ruleset of release 1.0.0 under random play, written out with no engine and
// tuned. It picks uniformly among the same legal actions as the engine, and keeps only what decides
// the result: no order in the hand, no events and no hash.

namespace attrition::bench {

enum class Winner : std::uint8_t { first, second, tie };
enum class Cause : std::uint8_t { damage, fatigue, exhaustion };

struct Result {
  Winner winner;
  Cause cause;
  int rounds;
  int actions;
};

struct Totals {
  void add(const Result& result) {
    ++games;
    ++wins[static_cast<int>(result.winner)];
    ++causes[static_cast<int>(result.cause)];
    rounds += result.rounds;
    actions += result.actions;
    // The squares give the sampling error of the two means.
    rounds_squared += result.rounds * result.rounds;
    actions_squared += result.actions * result.actions;
  }

  std::uint64_t games = 0;
  std::array<std::uint64_t, 3> wins{};    ///< By Winner.
  std::array<std::uint64_t, 3> causes{};  ///< By Cause.
  std::uint64_t rounds = 0, rounds_squared = 0;
  std::uint64_t actions = 0, actions_squared = 0;
};

Totals play_reference_duel(std::uint64_t games);
Totals play_fatigue_duel(std::uint64_t games);
Totals play_lost_cards(std::uint64_t games);

}  // namespace attrition::bench

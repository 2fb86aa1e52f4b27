#pragma once

#include <array>
#include <cstdint>

namespace attrition::bench {

struct DuelTotals {
  std::uint64_t games = 0;
  std::array<std::uint64_t, 2> wins{};
  std::uint64_t ties = 0;
  std::uint64_t by_fatigue = 0;
  std::uint64_t rounds = 0;
  std::uint64_t actions = 0;
};

/// The yardstick: the reference duel under random play, written out with no engine and tuned. It
/// keeps only what decides the result, so it has no discard, no order in the hand and no hash.
DuelTotals play_hand_written_duels(std::uint64_t games, std::uint64_t seed);

}  // namespace attrition::bench

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "state/game.hpp"

namespace attrition::engine {

/// How a game came out: the SideId of its winner, or one of these.
enum Outcome : std::uint8_t { tied = limits::sides, lost_alone, left_unfinished };

Outcome outcome_of(const Game& game);

/// How some games ended. It holds only integer sums, so any split of a run adds up to the same.
struct Summary {
  std::uint64_t games = 0;
  std::array<std::uint64_t, limits::sides> wins{};
  std::uint64_t ties = 0;
  std::uint64_t losses = 0;  ///< One-sided games whose side went out.
  std::uint64_t unfinished = 0;
  std::uint64_t actions = 0;
  std::uint64_t overflows = 0;  ///< Summons and cards that found no room.
  std::uint64_t signature = 0;
  std::vector<std::uint64_t> causes;             ///< By Word.
  std::map<std::int32_t, std::uint64_t> rounds;  ///< Games by the round in which they ended.

  /// Counts a game that is over, which was number `index` of its run.
  void add(const Game& game, std::uint64_t index);
  void merge(const Summary& other);
  [[nodiscard]] std::uint64_t count(Outcome outcome) const;
};

}  // namespace attrition::engine

#pragma once

#include <cstdint>
#include <optional>

#include "stall/end_proof.hpp"
#include "stall/long_games.hpp"

namespace attrition::engine {

inline constexpr std::int64_t default_stall_nodes = 2'000'000;
inline constexpr std::int64_t most_stall_nodes = 1'000'000'000;

/// Whether a game can go on for ever, if every side and chance help and the safety caps are gone.
struct Stall {
  enum class Verdict : std::uint8_t { ends, endless, unknown };

  Verdict verdict = Verdict::unknown;
  std::int32_t rounds = 0;  ///< In which the longest game found ends, or as far as it was followed.
  bool is_longest = false;  ///< It is proved that none goes on longer.
  SeededGame game;          ///< The longest that some seed gives; it may fall short of `rounds`.

  // The proof.
  std::optional<Cycle> cycle;
  bool exhaustive = false;
  EndProof proof;

  bool ran_away = false;  ///< Some action set off more work than the engine allows.
  std::size_t positions = 0;
  std::int64_t nodes = 0;
};

/// Seeds from `seed` up are tried for Stall::game.
Stall find_stall(const Ruleset& rules, std::int64_t nodes = default_stall_nodes,
                 std::uint64_t seed = 1);

/// The same by search alone, or with the help of a proof.
Stall search_for_stall(const Ruleset& rules, std::int64_t nodes, std::uint64_t seed,
                       EndProof proof = {});

}  // namespace attrition::engine

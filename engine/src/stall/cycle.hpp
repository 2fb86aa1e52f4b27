#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "stall/uncapped_play.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

inline constexpr std::size_t longest_line = 50'000;  ///< In steps.

/// Play from the start of a game, with the luck that it had.
struct Line {
  struct Step {
    Action action;
    // Of the position in which it is taken.
    std::int32_t round = 0;
    std::uint64_t key = 0;
    std::uint64_t seed = 0;  ///< Where luck helps, this changes along the way.
  };

  std::uint64_t seed = 0;
  std::vector<Step> steps;
  std::optional<std::vector<std::uint32_t>> outcomes;  ///< An oracle's, in place of seeds.

  /// Whether it can be a replay.
  [[nodiscard]] bool is_from_one_seed() const;
};

/// A stretch of play that leads from a position back to the same one.
struct Cycle {
  std::int32_t round = 0;   ///< In which it starts.
  std::int32_t rounds = 0;  ///< 0 if it stays within one.
  std::size_t actions = 0;
  Line line;              ///< It ends by going once round.
  std::size_t first = 0;  ///< The step with which it starts.
};

/// The cycle of a line that has come back, in `round`, to its earlier position `key`.
Cycle close(Line line, std::uint64_t key, std::int32_t round);

/// Plays a line again.
class LinePlayer final : private Oracle {
 public:
  LinePlayer(UncappedPlay& play, const Line& line);

  /// Takes the steps before this one that it has not yet taken.
  void go_to(std::size_t step);

  Game game;

 private:
  std::uint32_t decide(std::uint32_t /*outcomes*/) override { return outcomes_[decided_++]; }

  UncappedPlay& play_;
  const Line& line_;
  std::span<const std::uint32_t> outcomes_;
  std::size_t decided_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace attrition::engine

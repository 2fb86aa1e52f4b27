#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lab/report/section.hpp"

namespace attrition::engine {

/// A kind of game. Every part that is given must hold.
struct Condition {
  std::optional<SideId> winner;  ///< `no_side` for none.
  std::string cause;
  /// An unfinished game ends in no round, unless `cause` asks for such a game.
  std::int32_t first_round = 0;
  std::int32_t last_round = limits::result;
  std::string at_end;  ///< An expression that holds when the game is over.
  std::string ever;    ///< One that holds then, or as some turn begins.

  [[nodiscard]] bool has_rounds() const { return first_round > 0 || last_round < limits::result; }
  /// For LoadOptions::probes.
  [[nodiscard]] std::vector<std::string> probes() const;
  /// What follows the verb "end": " in a win for Red in rounds 12 to 16".
  [[nodiscard]] std::string ending_text(const Ruleset& rules) const;
};

/// Tests each game that a Reporter plays. The ruleset must have the condition's probes.
class Matcher final : public Counter {
 public:
  explicit Matcher(const Condition& condition);

  void hear(const Game& game, const Event& event) override;
  void finish(const Game& game, std::uint64_t number) override;

  /// If the last game met the condition: the round in which `ever` first held, or else its last.
  std::optional<std::int32_t> match;

 private:
  const Condition& condition_;
  std::optional<std::int32_t> held_since_;
};

}  // namespace attrition::engine

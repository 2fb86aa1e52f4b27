#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/statistics.hpp"
#include "learning/handicap.hpp"

namespace attrition::engine {

/// What is known of one card in one side's hands.
struct RankedCard {
  enum class Verdict : std::uint8_t {
    usual,
    strong,
    weak,     ///< No better than a blank, or never taken from a market.
    useless,  ///< It is never played, or does nothing.
  };

  std::size_t index = 0;  ///< Among the handicaps.
  Handicap handicap;
  std::uint64_t games = 0;
  Estimate wins;    ///< What it adds to the side's share of them.
  Estimate rounds;  ///< How much sooner it makes a win come, or how much later a loss.
  Estimate used;    ///< The share of games in which it is played, or taken from a market.
  double side_wins = 0;

  // Filled in by judge_cards().
  double typical = 0;  ///< The `worth()` of a middling card among those that it is ranked with.
  Verdict verdict = Verdict::usual;
  /// Its side nearly always wins, or loses, whichever card it lacks: so wins do not tell them
  /// apart.
  bool is_one_sided = false;
  bool is_unused = false;
  bool is_near_a_verdict = false;
  bool overlaps_another = false;

  [[nodiscard]] bool is_poor() const {
    return verdict == Verdict::weak || verdict == Verdict::useless;
  }
  [[nodiscard]] const Estimate& worth() const { return is_one_sided ? rounds : wins; }
};

/// Sorts them by side and then best first, and judges each against those that its side comes by in
/// the same way.
void judge_cards(const Ruleset& rules, std::vector<RankedCard>& cards);

/// What a card costs, and where that is written.
struct Price {
  std::string path;
  std::int32_t amount = 0;
};

/// In a market, its value `price` or `cost`, if it has one; otherwise a `cost` that is a number.
std::optional<Price> price_of(const Ruleset& rules, const Handicap& handicap);

}  // namespace attrition::engine

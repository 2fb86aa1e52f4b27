#pragma once

#include <optional>

#include "lab/review/card_ranking.hpp"

namespace attrition::engine {

/// What came of some games at one price.
struct PriceResult {
  RankedCard card;                      ///< As measured at that price.
  std::uint64_t wins_without_it = 0;    ///< Of `card.games`.
  std::uint64_t wins_without_peer = 0;  ///< Where the side lacks its other cards in turn.
};

/// Halves a range of prices, to find the one at which a card is worth what the others are. They are
/// measured again at each price, since beside a card that wins the game they all seem worthless.
class PriceSearch {
 public:
  PriceSearch(const RankedCard& card, std::int32_t price, std::int32_t dearest);

  [[nodiscard]] std::size_t card() const { return card_.index; }
  [[nodiscard]] bool done() const { return lowest_ > highest_; }
  [[nodiscard]] std::int32_t price_to_try() const { return lowest_ + (highest_ - lowest_) / 2; }
  void take(const PriceResult& result);

  /// Of those tried, if any brings the card nearer to the average than its own, and near enough.
  [[nodiscard]] std::optional<std::int32_t> best_price() const { return best_; }

 private:
  RankedCard card_;
  std::int32_t lowest_ = 0;
  std::int32_t highest_ = 0;
  double least_distance_ = 0;
  std::optional<std::int32_t> best_;
};

}  // namespace attrition::engine

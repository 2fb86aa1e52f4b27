#include "lab/review/price_search.hpp"

#include <algorithm>
#include <cmath>

namespace attrition::engine {

namespace {

constexpr std::int32_t most_above_the_dearest = 4;
/// A lead at which the odds of winning are about three times as good.
constexpr double far_from_average = 0.5;
/// The bots have learnt a strong card at its old price, and do not adapt to a new one. The search
/// stops a little short, since a price that is too high spoils the card.
constexpr double lead_left_to_a_strong_card = 0.07;

/// How far a card is above the average.
struct Lead {
  double size = 0;
  double doubt = 0;
};

/// From -1 to 1. It goes by odds, which mean the same however lopsided a price makes the game.
Lead lead_in_wins(double without_it, double without_peer, double games) {
  const auto odds = [&](double wins) { return (wins + 1) / (games - wins + 1); };
  const auto variance = [&](double wins) { return 1 / (wins + 1) + 1 / (games - wins + 1); };
  return {(odds(without_peer) - odds(without_it)) / (odds(without_peer) + odds(without_it)),
          std::sqrt(variance(without_it) + variance(without_peer)) / 2};
}

}  // namespace

PriceSearch::PriceSearch(const RankedCard& card, std::int32_t price, std::int32_t dearest)
    : card_(card) {
  const double gap = card.worth().value - card.typical;
  const bool is_cheap = gap > 0 && !card.is_poor();
  lowest_ = is_cheap ? price + 1 : 0;
  highest_ = is_cheap ? std::min(dearest + most_above_the_dearest, limits::stored) : price - 1;

  const auto games = static_cast<double>(card.games);
  const auto wins_without = [&](double worth) {
    return games * std::clamp(card.side_wins - worth, 0.0, 1.0);
  };
  const Lead lead = lead_in_wins(wins_without(card.wins.value), wins_without(card.typical), games);
  least_distance_ = card.is_one_sided
                        ? std::abs(gap)
                        : std::min(std::abs(lead.size) + lead.doubt, far_from_average);
}

void PriceSearch::take(const PriceResult& result) {
  const RankedCard& tried = result.card;
  Lead lead = card_.is_one_sided ? Lead{tried.rounds.value - card_.typical}
                                 : lead_in_wins(static_cast<double>(result.wins_without_it),
                                                static_cast<double>(result.wins_without_peer),
                                                static_cast<double>(tried.games));
  if (card_.verdict == RankedCard::Verdict::strong && !card_.is_one_sided)
    lead.size -= lead_left_to_a_strong_card;
  const double distance = std::abs(lead.size) + lead.doubt;
  // Past some price it is never played, and all prices come to the same.
  const bool is_nearer =
      distance < least_distance_ || (distance == least_distance_ && lead.size < 0);
  const bool is_any_good =
      !card_.is_poor() || (card_.is_one_sided ? tried.rounds : tried.wins).low > 0;
  const std::int32_t price = price_to_try();
  if (is_nearer && is_any_good) {
    least_distance_ = distance;
    best_ = price;
  }
  if (lead.size > 0) {
    lowest_ = price + 1;
  } else {
    highest_ = price - 1;
  }
}

}  // namespace attrition::engine

#include "lab/review/card_ranking.hpp"

#include <algorithm>
#include <tuple>

#include "document/english.hpp"
#include "lab/study.hpp"
#include "ruleset/card_traits.hpp"

namespace attrition::engine {

namespace {

/// In fewer of the games than this, a card counts as never used.
constexpr double hardly_ever = 0.01;

/// The cards that one is measured against.
struct Peers {
  double median = 0;
  double upper_quartile = 0;
  double dearer = 0;  ///< The best of those that cost more.
  bool has_dearer = false;
};

Peers peers_of(const Ruleset& rules, const RankedCard& card, const std::vector<RankedCard>& all) {
  Peers peers;
  std::vector<double> worths;
  const std::optional<Price> price = price_of(rules, card.handicap);
  for (const RankedCard& other : all) {
    if (&other == &card || other.handicap.side != card.handicap.side ||
        other.handicap.kind != card.handicap.kind)
      continue;
    worths.push_back(other.worth().value);
    const std::optional<Price> theirs = price_of(rules, other.handicap);
    if (!price || !theirs || theirs->amount <= price->amount) continue;
    peers.dearer = std::max(peers.dearer, other.worth().value);
    peers.has_dearer = true;
  }
  peers.median = worths.empty() ? card.worth().value : quantile(worths, 0.5);
  peers.upper_quartile = worths.empty() ? card.worth().value : quantile(worths, 0.75);
  return peers;
}

/// Whether it is half of its side's cards or more. It is then the norm, and cannot stand out.
bool is_the_staple(const Ruleset& rules, const Handicap& handicap) {
  std::ptrdiff_t copies = 0;
  std::ptrdiff_t all = 0;
  for (const ActorId id : rules.sides[handicap.side].actors) {
    for (const std::vector<CardId>& tier : rules.actors[id].tiers) {
      copies += std::count(tier.begin(), tier.end(), handicap.card);
      all += std::ssize(tier);
    }
  }
  return copies > 1 && 2 * copies >= all;
}

/// What a card must be worth, to be called too strong.
struct StrengthBar {
  double likely = 0;  ///< By its estimate.
  double sure = 0;    ///< By the low end of its interval.
};

StrengthBar bar_for_strength(const Ruleset& rules, const RankedCard& card, const Peers& peers) {
  // Points are harder to come by, the further a side is from even.
  const double scale =
      card.is_one_sided ? 5 : std::max(0.5, 4 * card.side_wins * (1 - card.side_wins));
  // Whoever may not buy a market's best card loses, however fair its price.
  if (card.handicap.kind == Handicap::Kind::ban) {
    const double bar = peers.has_dearer ? std::max(peers.dearer, 0.25 * scale) : 100;
    return {bar, bar};
  }
  // Every deck has a best card. One to blame stands well clear of the good ones, though less so
  // where its side wins too often, since some card must then be the cause.
  const auto players = static_cast<double>(players_of(rules).size());
  const bool is_favoured = card.side_wins > 1 / players + 0.15;
  const double good = std::max(0.0, peers.upper_quartile);
  const double bar = std::max((is_favoured ? 1.75 : 2.5) * good, good + 0.08 * scale);
  return {bar, (good + bar) / 2};
}

void judge(const Ruleset& rules, RankedCard& card, const Peers& peers) {
  const Estimate& worth = card.worth();
  card.typical = peers.median;
  // When all is lost anyway, what a card does tells nothing.
  if (card.side_wins < 0.03 || !worth.is_known() ||
      card.handicap.kind == Handicap::Kind::shared_blank)
    return;
  // Nor is a card to blame if some of it is left to be played by hand.
  if (rules.cards[card.handicap.card].falls_short) return;
  const bool is_bought = card.handicap.kind == Handicap::Kind::ban;
  card.is_unused = (is_bought || is_for_playing(rules.cards[card.handicap.card])) &&
                   card.used.is_known() && card.used.value < hardly_ever;
  const StrengthBar strength = bar_for_strength(rules, card, peers);
  const double weakness = peers.median / 5;
  const bool can_be_weak =
      !is_bought && peers.median > 0 && is_for_playing(rules.cards[card.handicap.card]);
  if (worth.value > strength.likely && worth.low > strength.sure &&
      !is_the_staple(rules, card.handicap))
    card.verdict = RankedCard::Verdict::strong;
  if (worth.low <= 0 && (card.is_unused || (can_be_weak && worth.high < weakness)))
    card.verdict = RankedCard::Verdict::weak;
  const CardKind& kind = rules.cards[card.handicap.card];
  if (!is_bought && worth.low <= 0 && (card.is_unused || (is_blank(kind) && is_for_playing(kind))))
    card.verdict = RankedCard::Verdict::useless;
  card.is_near_a_verdict = !worth.excludes(strength.likely) ||
                           (can_be_weak && !card.is_unused && !worth.excludes(weakness));
}

}  // namespace

void judge_cards(const Ruleset& rules, std::vector<RankedCard>& cards) {
  std::array<double, limits::sides> most_gained{};
  for (const RankedCard& card : cards)
    most_gained[card.handicap.side] = std::max(most_gained[card.handicap.side], card.wins.low);
  for (RankedCard& card : cards)
    card.is_one_sided =
        (card.side_wins > 0.93 || card.side_wins < 0.03) && most_gained[card.handicap.side] < 0.02;
  const auto rank_of = [](const RankedCard& card) {
    return std::tuple(card.handicap.side, -card.worth().value, card.index);
  };
  std::sort(cards.begin(), cards.end(), [&](const RankedCard& one, const RankedCard& other) {
    return rank_of(one) < rank_of(other);
  });
  for (RankedCard& card : cards) judge(rules, card, peers_of(rules, card, cards));
  for (std::size_t index = 1; index < cards.size(); ++index) {
    RankedCard& better = cards[index - 1];
    RankedCard& worse = cards[index];
    if (better.handicap.side == worse.handicap.side && better.worth().low <= worse.worth().high)
      better.overlaps_another = worse.overlaps_another = true;
  }
}

std::optional<Price> price_of(const Ruleset& rules, const Handicap& handicap) {
  const CardKind& card = rules.cards[handicap.card];
  const bool is_bought = handicap.kind == Handicap::Kind::ban;
  for (std::uint32_t value = 0; is_bought && value < rules.card_values.size(); ++value) {
    const std::string& name = rules.card_values[value];
    if ((name == "price" || name == "cost") && card.formula(value) == nullptr)
      return Price{fill_in("cards.{}.values.{}", {card.id, name}), card.values[value]};
  }
  const Expr cost = card.plays.front().cost;
  const bool is_paid = is_bought ? !cost.is(0) : rules.mana_for != nobody_at_all;
  if (!is_paid || card.plays.size() > 1 || !cost.is_constant()) return {};
  return Price{fill_in("cards.{}.cost", {card.id}), cost.constant};
}

}  // namespace attrition::engine

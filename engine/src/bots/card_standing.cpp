#include "bots/card_standing.hpp"

#include <algorithm>
#include <array>

#include "machine/evaluator.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/fatigue.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

constexpr std::int32_t draws_ahead = 10;  // In turns.
constexpr std::int64_t root_precision = 32;

/// Times `root_precision`.
constexpr std::int64_t find_square_root(std::int64_t number) {
  std::int64_t root = 0;
  for (std::int64_t bit = 1 << 15; bit > 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= number * root_precision * root_precision) root += bit;
  }
  return root;
}

/// Enough for any deck of usual size.
constexpr auto square_roots = [] {
  std::array<std::uint16_t, 512> roots{};
  for (std::uint32_t number = 0; number < roots.size(); ++number)
    roots[number] = static_cast<std::uint16_t>(find_square_root(number));
  return roots;
}();

/// What the deck running out will cost in the next few turns, where that is fatigue or the game.
Worth of_empty_deck(const Game& game, const Worths& worths, Slot slot, WhenEmpty policy) {
  const Worth draws =
      draws_ahead * std::clamp(read(game, game.role(slot).draw_per_turn, slot), 0, 20);
  const Worth failed = draws - game.count(slot, Pile::deck);
  if (failed <= 0) return 0;
  if (policy == WhenEmpty::lose) return -worths.stake * failed / draws / 2;
  const Worth step = read(game, game.kind(slot).fatigue.step, slot);
  return -hp_worth / 2 *
         saturate(failed * next_fatigue(game, slot) + step * failed * (failed - 1) / 2,
                  limits::stored);
}

/// Adds up what cards are worth to hold.
class CardSums {
 public:
  CardSums(const Game& game, const Worths& worths, Slot slot)
      : game_(game), held_(worths.held.data()), row_(game.row(slot)) {}

  Worth operator()(Pile first, Pile last) const {
    Worth sum = 0;
    for (const Card card : row_.from_to(first, last)) sum += held_[game_.kind_of(card)];
    return sum;
  }
  Worth operator()(Pile pile) const { return (*this)(pile, pile); }

 private:
  const Game& game_;
  const Worth* held_;
  ConstRow row_;
};

/// Turns of stamina grow with the square of the cards left. Taking the square root gives each card
/// the same worth, and the last few turns the most.
Worth of_stamina(const Game& game, const Worths& worths, Slot slot) {
  const ActorKind& kind = game.kind(slot);
  const Worth lose = std::clamp(read(game, kind.rest.lose, slot), 1, limits::cards_per_actor);
  const ConstRow row = game.row(slot);
  const Worth held = row.size(Pile::hand) + row.size(Pile::committed) + row.size(Pile::deck);
  const Worth cards =
      held + row.size(Pile::discard) + (kind.turn.hold_plays ? row.size(Pile::active) : 0);
  const bool must_play = !kind.turn.min_plays.is(0) || !kind.turn.commit.is(0);
  const Worth twice_plays =
      std::max<Worth>(0, cards * (cards - lose)) + 2 * lose * (must_play ? held : cards);
  const Worth root = twice_plays < std::ssize(square_roots) ? square_roots[twice_plays]
                                                            : find_square_root(twice_plays);
  return worths.actors[game.actor(slot).kind].lost_card * root / root_precision;
}

[[gnu::noinline]] Worth of_resting_piles(const Game& game, const Worths& worths, Slot slot) {
  const CardSums sum(game, worths, slot);
  Worth worth =
      (sum(Pile::committed, Pile::discard) + sum(Pile::hand)) / 8 + of_stamina(game, worths, slot);
  if (!worths.has_blanks) return worth;
  // A blank gives stamina, but it wastes the turns that it gives.
  for (const Card card : game.row(slot).from_to(Pile::committed, Pile::discard)) {
    if (worths.cards[game.kind_of(card)].is_blank)
      worth -= worths.actors[game.actor(slot).kind].lost_card * 7 / 8;
  }
  return worth;
}

/// A card in hand must be worth less than playing it, and far less if it is about to be discarded.
Worth of_hand(const Actor& actor, Worth cards) {
  const auto sum = static_cast<std::uint64_t>(cards);
  return static_cast<Worth>(actor.role->discards_hand ? sum / 8 : sum / 3);
}

/// In a deck that comes round again, a poor card only keeps better ones away.
[[gnu::noinline]] Worth of_recycled_piles(const Game& game, const Worths& worths, Slot slot) {
  const CardSums sum(game, worths, slot);
  const ConstRow row = game.row(slot);
  const Worth par = worths.actors[game.actor(slot).kind].par;
  const auto above_par = [&](Pile pile, Worth total) { return (total - par * row.size(pile)) / 2; };
  Worth hand = sum(Pile::hand);
  Worth worth = above_par(Pile::hand, hand);
  worth += above_par(Pile::deck, sum(Pile::deck));
  worth += above_par(Pile::discard, sum(Pile::discard));
  if (!row.from_to(Pile::active, Pile::committed).empty()) {
    const Worth committed = sum(Pile::committed);
    hand += committed;
    worth += above_par(Pile::committed, committed) + above_par(Pile::active, sum(Pile::active));
  }
  return worth + of_hand(game.actor(slot), hand);
}

Worth of_piles(const Game& game, const Worths& worths, Slot slot, WhenEmpty policy) {
  if (game.row(slot).from_to(Pile::lost, Pile::deck).empty()) return 0;
  if (game.actor(slot).has_rest) return of_resting_piles(game, worths, slot);
  if (recycles(policy)) return of_recycled_piles(game, worths, slot);
  const CardSums sum(game, worths, slot);
  return of_hand(game.actor(slot), sum(Pile::hand) + sum(Pile::committed));
}

/// What stat_of() gives for each of the three, in one pass over the Karta.
std::array<std::int64_t, 3> stats_of(const Game& game, Slot slot) {
  const Actor& actor = game.actor(slot);
  std::array<std::int64_t, 3> stats{actor[Value::strength], actor[Value::spirit],
                                    actor[Value::speed]};
  if (actor.has_karta) {
    for (const Card card : game.cards(slot, Pile::equipped)) {
      if (const auto& karta = game.kind(card).karta) {
        for (std::size_t index = 0; index < stats.size(); ++index)
          stats[index] += karta->stats[index];
      }
    }
  }
  for (std::int64_t& stat : stats) stat = std::clamp<std::int64_t>(stat, 0, game.rules.stat_max);
  return stats;
}

[[gnu::noinline]] Worth of_stats(const Game& game, const Worths& worths, Slot slot) {
  const std::array stats = stats_of(game, slot);
  Worth worth = 0;
  for (const Worths::Weighed& stat : worths.sides[game.actor(slot).side].stats)
    worth += stat.curve.at(stats[stat.place - static_cast<int>(Value::strength)]);
  return worth;
}

}  // namespace

Worth of_cards(const Game& game, const Worths& worths, Slot slot) {
  const WhenEmpty policy = when_empty(game, slot);
  Worth worth = of_piles(game, worths, slot, policy);
  if (policy == WhenEmpty::fatigue || policy == WhenEmpty::lose)
    worth += of_empty_deck(game, worths, slot, policy);
  if (!worths.sides[game.actor(slot).side].stats.empty()) worth += of_stats(game, worths, slot);
  return worth;
}

bool has_constant_card_keys(const ActorKind& kind) {
  const bool counts_draws = can_fatigue(kind.draw) || last_policy(kind.draw) == WhenEmpty::lose;
  return (!counts_draws || kind.draw.per_turn.is_constant()) && kind.fatigue.first.is_constant() &&
         kind.fatigue.step.is_constant() && kind.rest.lose.is_constant();
}

[[gnu::noinline]] Worth of_cards_in_play(const Game& game, const Worths& worths, Slot slot) {
  const ConstRow row = game.row(slot);
  Worth worth = 0;
  for (const Card& card : row.from_to(Pile::active, Pile::equipped)) {
    const Worth in_play = worths.cards[game.kind_of(card)].in_play;
    const Copy* copy = game.copy_of(card);
    // Only a card with a record of its own can have charges or a shield.
    if (copy == nullptr) {
      worth += in_play;
      continue;
    }
    const CardKind& kind = game.kind(card);
    const int uses = kind.charges > 0 ? std::min(copy->charges, lasting_rounds) : lasting_rounds;
    worth += in_play * uses / lasting_rounds;
    const bool is_equipped = &card >= row[Pile::equipped].data();
    if (is_equipped && kind.karta && kind.karta->shield > 0)
      worth += armor_worth * (kind.karta->shield - copy->wear);
  }
  return worth;
}

}  // namespace attrition::engine

#include "rules/endings.hpp"

#include <bit>
#include <cstdint>

#include "machine/evaluator.hpp"

namespace attrition::engine {
namespace {

/// Those of the `sides` that are level at the best score.
Sides leaders_among(Game& game, Sides sides, const Score& score) {
  Sides leaders = 0;
  std::int64_t best = INT64_MIN;
  for (SideId id = 0; id < game.side_count(); ++id) {
    if ((sides & only_side(id)) == 0 || game.living_of(id) == 0) continue;
    std::int64_t sum = 0;
    for (const Slot slot : game.each_of(game.living_of(id)))
      sum += score.sign * roll(game, score.measure, slot);
    if (sum > best) leaders = 0;
    if (sum >= best) leaders |= only_side(id);
    best = std::max(best, sum);
  }
  return leaders;
}

/// `no_side` if the leaders are level in every score.
SideId winner_on_points(Game& game) {
  Sides leaders = all_sides;
  for (const Score& score : game.rules.end.scores) {
    leaders = leaders_among(game, leaders, score);
    if (std::has_single_bit(leaders)) return static_cast<SideId>(std::countr_zero(leaders));
  }
  return no_side;
}

/// Units keep no side in the game.
bool is_standing(const Game& game, SideId side) {
  return (game.living_of(side) & ~game.units()) != 0;
}

/// With `needs_players`. The side that beats them may be between two waves, with nobody standing.
void check_players(Game& game) {
  Sides others = 0;
  Side last_beaten{.cause = Word::effect};
  for (SideId id = 0; id < game.side_count(); ++id) {
    if (!game.rules.sides[id].player) {
      others |= only_side(id);
    } else if (is_standing(game, id)) {
      return;
    } else if (game.side(id).recency > last_beaten.recency) {
      last_beaten = game.side(id);
    }
  }
  if (std::popcount(others) == game.side_count()) return;
  game.finish(last_beaten.cause, std::has_single_bit(others)
                                     ? static_cast<SideId>(std::countr_zero(others))
                                     : no_side);
}

}  // namespace

void record_loss(Game& game, SideId side, Word cause) {
  for (SideId other = 0; other < game.side_count(); ++other) {
    std::uint8_t& recency = game.side(other).recency;
    if (recency > game.side(side).recency) --recency;
  }
  game.side(side).recency = limits::sides;
  game.side(side).cause = cause;
}

[[gnu::noinline]] void check_last_side(Game& game) {
  if (game.rules.end.needs_players) check_players(game);
  int standing = 0;
  SideId survivor = no_side;
  Side last_beaten{.cause = Word::effect};  // Stands if a side never had an actor.
  for (SideId id = 0; id < game.side_count(); ++id) {
    if (is_standing(game, id)) {
      ++standing;
      survivor = id;
    } else if (game.side(id).recency > last_beaten.recency) {
      last_beaten = game.side(id);
    }
  }
  const bool plays_on_alone = game.side_count() == 1 || !game.rules.end.last_side;
  if (standing <= (plays_on_alone ? 0 : 1)) game.finish(last_beaten.cause, survivor);
}

[[gnu::noinline]] bool check_end_condition(Game& game, Slots members) {
  const EndSettings& end = game.rules.end;
  for (const Slot slot : game.each_of(members)) {
    if (!game.over() && roll(game, *end.condition, slot) != 0) call_time(game, end.score_cause);
  }
  return game.over();
}

void check_rounds(Game& game) {
  if (game.round >= game.rules.end.rounds) call_time(game, Word::time);
  if (game.round >= game.rules.end.max_rounds) game.finish(Word::stalled);
  check_actions(game);
}

[[gnu::noinline]] void call_time(Game& game, Word cause) {
  const EndSettings& end = game.rules.end;
  game.finish(cause, end.scores.empty() ? end.winner : winner_on_points(game));
}

}  // namespace attrition::engine

#include "rules/endings.hpp"

#include <cstdint>

#include "machine/evaluator.hpp"

namespace attrition::engine {
namespace {

/// `no_side` if the leaders are level.
SideId side_with_most(Game& game, Expr measure) {
  SideId leader = no_side;
  std::int64_t best = INT64_MIN;
  for (SideId id = 0; id < game.side_count(); ++id) {
    if (game.living_of(id) == 0) continue;
    std::int64_t sum = 0;
    for (const Slot slot : game.each_of(game.living_of(id))) sum += roll(game, measure, slot);
    if (sum >= best) leader = sum > best ? id : no_side;
    best = std::max(best, sum);
  }
  return leader;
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
  int standing = 0;
  SideId survivor = no_side;
  Side last_beaten{.cause = Word::effect};  // Stands if a side never had an actor.
  for (SideId id = 0; id < game.side_count(); ++id) {
    if (game.living_of(id) != 0) {
      ++standing;
      survivor = id;
    } else if (game.side(id).recency > last_beaten.recency) {
      last_beaten = game.side(id);
    }
  }
  const bool plays_on_alone = game.side_count() == 1 || !game.rules.end.last_side;
  if (standing <= (plays_on_alone ? 0 : 1)) game.finish(last_beaten.cause, survivor);
}

void check_rounds(Game& game) {
  if (game.round >= game.rules.end.rounds) call_time(game, Word::time);
  if (game.round >= game.rules.end.max_rounds) game.finish(Word::stalled);
  check_actions(game);
}

[[gnu::noinline]] void call_time(Game& game, Word cause) {
  const EndSettings& end = game.rules.end;
  game.finish(cause, end.by_most ? side_with_most(game, end.most) : end.winner);
}

}  // namespace attrition::engine

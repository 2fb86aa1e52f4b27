#include "observe/forecasts.hpp"

#include <algorithm>

#include "game/mechanics/speed.hpp"
#include "game/reader.hpp"

namespace attrition::engine {

std::int32_t marker_end(const Game& game, Slot slot) {
  const SpeedSettings& speed = game.rules.speed;
  switch (speed.system) {
    case SpeedSettings::System::marker: return speed.track;
    case SpeedSettings::System::lanes: return speed.lanes[lane_of(game, slot)];
    default: return speed.threshold;
  }
}

std::optional<std::int32_t> turns_to_bonus(const Game& game, Slot slot) {
  const SpeedSettings& speed = game.rules.speed;
  if (!game.actor(slot).has_speed || speed.system == SpeedSettings::System::ticks) return {};
  std::int32_t act = game.actor(slot)[Value::act];
  if (speed.system == SpeedSettings::System::marker && speed.follow) {
    act = std::max(act, speed_position(game, slot));
  }
  return std::max(marker_end(game, slot) - act, 1);
}

std::optional<std::int32_t> turns_of_stamina(const Game& game, Slot slot) {
  const ActorKind& kind = game.kind(slot);
  const auto key = [&](Expr expr) { return read(game, expr, slot); };
  const auto count = [&](Pile pile) { return game.count(slot, pile); };
  const std::int32_t per_turn = std::max(key(kind.turn.min_plays), key(kind.turn.commit));
  const std::int32_t lose = key(kind.rest.lose);
  const bool draws = !kind.draw.per_turn.is(0);
  if (!game.actor(slot).has_rest || per_turn <= 0 || lose <= 0) return {};
  if (draws && recycles(kind.draw)) return {};

  std::int32_t hand = count(Pile::hand) + count(Pile::committed);
  if (draws) hand += count(Pile::deck);
  std::int32_t discard = count(Pile::discard) + count(Pile::playing);
  if (kind.turn.hold_plays) {
    for (const Card card : game.cards(slot, Pile::active)) {
      discard += game.kind(card).plays.front().stays ? 0 : 1;
    }
  }
  if (hand + discard + count(Pile::lost) == 0) return {};

  std::int32_t turns = 0;
  const auto play = [&](std::int32_t cards) {
    hand -= cards;
    discard += cards;
    ++turns;
  };
  const std::int32_t played = holds(game.turn, slot) ? game.actor(slot)[Value::plays] : 0;
  if (played > 0) play(std::clamp(per_turn - played, 0, hand));
  const bool can_rest = kind.rest.short_rest || kind.rest.long_rest;
  const std::int32_t min_discard = std::max(key(kind.rest.min_discard), 1);
  while (true) {
    while (hand >= per_turn) play(per_turn);
    if (!can_rest || discard < min_discard) return turns;
    hand += std::max(discard - lose, 0);
    discard = 0;
  }
}

}  // namespace attrition::engine

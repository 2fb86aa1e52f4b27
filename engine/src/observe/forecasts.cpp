#include "observe/forecasts.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "rules/mechanics/speed.hpp"

namespace attrition::engine {
namespace {

std::int32_t cards_a_turn(const Game& game, Slot slot) {
  const TurnSettings& turn = game.kind(slot).turn;
  return std::max(read(game, turn.min_plays, slot), read(game, turn.commit, slot));
}

}  // namespace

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

std::int32_t turns_from_hand(const Game& game, Slot slot, std::int32_t hand, std::int32_t discard) {
  const RestSettings& rest = game.kind(slot).rest;
  const std::int32_t per_turn = cards_a_turn(game, slot);
  const std::int32_t min_discard = std::max(read(game, rest.min_discard, slot), 1);
  for (std::int32_t turns = 0;; discard = 0) {
    turns += hand / per_turn;
    discard += hand - hand % per_turn;
    if (!(rest.short_rest || rest.long_rest) || discard < min_discard) return turns;
    hand = hand % per_turn + std::max(discard - read(game, rest.lose, slot), 0);
  }
}

std::optional<std::int32_t> turns_of_stamina(const Game& game, Slot slot) {
  const ActorKind& kind = game.kind(slot);
  const auto count = [&](Pile pile) { return game.count(slot, pile); };
  const std::int32_t per_turn = cards_a_turn(game, slot);
  const std::int32_t lose = read(game, kind.rest.lose, slot);
  const bool draws = !kind.draw.per_turn.is(0);
  if (!game.actor(slot).has_rest || per_turn <= 0 || lose <= 0) return {};
  if (draws && recycles(kind.draw.when_empty)) return {};

  std::int32_t hand = count(Pile::hand) + count(Pile::committed);
  if (draws) hand += count(Pile::deck);
  std::int32_t discard = count(Pile::discard) + count(Pile::playing);
  if (kind.turn.hold_plays) {
    for (const Card card : game.cards(slot, Pile::active)) {
      discard += game.kind(card).plays.front().stays ? 0 : 1;
    }
  }
  if (hand + discard + count(Pile::lost) == 0) return {};

  const std::int32_t played = holds(game.turn, slot) ? game.actor(slot)[Value::plays] : 0;
  if (played == 0) return turns_from_hand(game, slot, hand, discard);
  const std::int32_t owed = std::clamp(per_turn - played, 0, hand);
  return 1 + turns_from_hand(game, slot, hand - owed, discard + owed);
}

}  // namespace attrition::engine

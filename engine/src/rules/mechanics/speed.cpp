#include "rules/mechanics/speed.hpp"

#include <algorithm>

#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {

std::int32_t speed_position(const Game& game, Slot slot) {
  return std::clamp(stat_of(game, slot, Value::speed), 1, game.rules.speed.track - 1);
}

int lane_of(const Game& game, Slot slot) {
  return std::clamp(stat_of(game, slot, Value::speed), 1,
                    static_cast<int>(game.rules.speed.lanes.size())) -
         1;
}

std::int32_t tick_speed(const Game& game, Slot slot) {
  return std::max(1, stat_of(game, slot, Value::speed));
}

void place_marker(Game& game, Slot slot) {
  if (game.rules.speed.system != SpeedSettings::System::marker) return;
  game.actor(slot)[Value::act] = speed_position(game, slot);
}

ATTRITION_FLATTEN [[gnu::noinline]] void move_marker(Game& game, Slot slot) {
  const SpeedSettings& speed = game.rules.speed;
  const bool on_track = speed.system == SpeedSettings::System::marker;
  if (!on_track && speed.system != SpeedSettings::System::lanes) return;
  const std::int32_t home = on_track ? speed_position(game, slot) : 0;
  const std::int32_t finish = on_track ? speed.track : speed.lanes[lane_of(game, slot)];

  Actor& actor = game.actor(slot);
  std::int32_t& act = actor[Value::act];
  if (on_track && speed.follow) act = std::max(act, home);
  const bool lapped = ++act >= finish;
  if (lapped) {
    act = home;
    count_one(actor[Value::extra_turns]);
  }
  if (game.logs(Event::Type::marker)) {
    game.note(
        {.type = Event::Type::marker, .actor = game.name(slot), .amount = lapped, .now = act});
  }
}

Slots run_ticks(Game& game) {
  // Nothing changes between ticks, so they are all added at once.
  const std::int32_t threshold = game.rules.speed.threshold;
  std::int32_t ticks = limits::result;
  for (const Slot slot : game.each_of(game.living)) {
    const std::int32_t to_go = std::max(0, threshold - game.actor(slot)[Value::act]);
    const std::int32_t speed = tick_speed(game, slot);
    ticks = std::min(ticks, (to_go + speed - 1) / speed);
  }
  if (!game.spend(ticks)) return 0;

  Slots ready = 0;
  for (const Slot slot : game.each_of(game.living)) {
    std::int32_t& act = game.actor(slot)[Value::act];
    act = saturate(act + std::int64_t{ticks} * tick_speed(game, slot), limits::stored);
    if (act >= threshold) ready |= only(slot);
    if (game.logs(Event::Type::marker)) {
      game.note({.type = Event::Type::marker,
                 .actor = game.name(slot),
                 .id = static_cast<std::uint32_t>(ticks),
                 .now = act});
    }
  }
  return ready;
}

}  // namespace attrition::engine

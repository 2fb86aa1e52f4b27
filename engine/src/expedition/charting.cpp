#include "expedition/charting.hpp"

#include <algorithm>

#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

/// One theme, or as often two.
SettingMask roll_themes(const Dungeon& dungeon, Luck& luck) {
  if (dungeon.fixed_themes != 0) return dungeon.fixed_themes;
  const auto count = static_cast<std::uint32_t>(dungeon.themes.size());
  const std::uint32_t first = luck.below(count);
  if (count == 1 || luck.chance(1, 2)) return SettingMask{1} << first;
  return SettingMask{1} << first | SettingMask{1} << (first + 1 + luck.below(count - 1)) % count;
}

void copy_drawn_map(Game& game) {
  const Dungeon& dungeon = dungeon_of(game);
  std::transform(dungeon.drawn.begin(), dungeon.drawn.end(), rooms_of(game).begin(),
                 [](const DrawnRoom& drawn) { return drawn.room; });
  expedition_of(game).door_count = static_cast<std::uint16_t>(dungeon.doors.size());
  std::copy(dungeon.doors.begin(), dungeon.doors.end(), doors_of(game).begin());
}

}  // namespace

ATTRITION_FLATTEN [[gnu::noinline]] void chart_dungeon(Game& game) {
  const Dungeon& dungeon = dungeon_of(game);
  Expedition& state = expedition_of(game);
  Luck luck(game, nobody, Purpose::shuffle);
  const auto one_of = [&](const auto& list) {
    return luck.below(static_cast<std::uint32_t>(list.size()));
  };
  state.themes = roll_themes(dungeon, luck);
  state.age =
      dungeon.fixed_age != no_entry ? dungeon.fixed_age : static_cast<Entry>(one_of(dungeon.ages));
  state.objective = dungeon.objectives[one_of(dungeon.objectives)];
  state.here = dungeon.entrance;
  state.goal = dungeon.goal;
  state.reached_goal = false;
  state.depleted = 0;
  state.exit_count = 0;
  for (std::uint8_t& tier : encounter_tiers(game)) tier = 0;

  if (dungeon.drawn.empty()) {
    generate_layout(game, luck);
  } else {
    copy_drawn_map(game);
  }
  stock_rooms(game, luck);
}

}  // namespace attrition::engine

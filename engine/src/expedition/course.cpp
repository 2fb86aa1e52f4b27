#include "expedition/course.hpp"

#include <bit>
#include <new>

#include "expedition/charting.hpp"
#include "expedition/fights.hpp"
#include "expedition/rooms.hpp"
#include "expedition/town.hpp"
#include "machine/triggers.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {
namespace {

using Settled = Hooks::Settled;

void count_the_fallen(Game& game) {
  Expedition& state = expedition_of(game);
  const Slots fallen = state.roster & ~game.living & ~state.benched;
  state.counts.heroes_lost += std::popcount(fallen);
  state.roster &= ~fallen;
  state.sent &= ~fallen;
}

/// What the heroes summoned can finish a lone expedition for them, but cannot carry on a campaign.
bool is_wiped_out(const Game& game) {
  return game.living_of(hero_side) == 0 ||
         (dungeon_of(game).campaign && expedition_of(game).roster == 0);
}

[[gnu::noinline]] Settled conclude(Game& game, Fate fate) {
  const Dungeon& dungeon = dungeon_of(game);
  Expedition& state = expedition_of(game);
  ++state.counts.fates[static_cast<int>(fate)];
  if (dungeon.campaign && state.roster != 0 && !state.is_guess) {
    come_home(game, fate);
    return Settled::interrupted;
  }
  if (fate == Fate::wiped) {
    game.finish(game.side(hero_side).cause, monster_side);
  } else {
    game.finish(dungeon.words.fates[static_cast<int>(fate)],
                fate == Fate::completed ? hero_side : no_side);
  }
  return Settled::yes;
}

/// Whether the objective is met, now that the party's room is safe.
bool is_accomplished(Game& game) {
  Expedition& state = expedition_of(game);
  if (state.objective != Objective::rescue) return state.here == state.goal;
  if (state.here == state.goal && !state.reached_goal) {
    state.reached_goal = true;
    tell(game, Happening::rescue);
  }
  return state.reached_goal && state.here == dungeon_of(game).entrance;
}

}  // namespace

void open_expedition(Game& game) {
  new (game.hooks_state()) Expedition{.roster = game.living_of(hero_side)};
  if (dungeon_of(game).campaign) return open_town(game);
  chart_dungeon(game);
  set_out(game);
}

void set_out(Game& game) {
  Expedition& state = expedition_of(game);
  const Dungeon& dungeon = dungeon_of(game);
  state.phase = Phase::exploring;
  tell(game, Happening::embark, static_cast<std::int32_t>(state.themes), state.age, nobody,
       dungeon.words.objectives[static_cast<int>(state.objective)]);
  announce(game, Trigger::embark);
  enter_room(game, dungeon.entrance);
}

void walk_on(Game& game) {
  if (expedition_of(game).heading == no_room || game.acting == 0) return;
  if (!objection(game, {Action::Kind::end, to_act(game)})) game.acting = 0;
}

void pass_time(Game& game) {
  if (game.over()) return;
  Expedition& state = expedition_of(game);
  set_gauge(game, Gauge::stay, gauge(game, Gauge::stay) + 1);
  if (state.heading != no_room) {
    enter_room(game, state.heading);
  } else {
    check_noise(game);
    if (state.lingered < UINT8_MAX) ++state.lingered;
  }
  if (game.living_of(monster_side) == 0) {
    meet_wanderers(game, dungeon_of(game).patrol, Happening::patrol);
  }
}

Settled follow_expedition(Game& game) {
  count_the_fallen(game);
  const Phase phase = expedition_of(game).phase;
  if (phase == Phase::town) {
    if (expedition_of(game).roster == 0) game.finish(game.side(hero_side).cause, monster_side);
    return Settled::yes;
  }
  if (is_wiped_out(game)) return conclude(game, Fate::wiped);
  if (phase == Phase::retreating) return conclude(game, Fate::retreat);
  if (follow_fight(game)) return Settled::not_yet;
  if (phase == Phase::fighting) return Settled::yes;
  if (!current_room(game).looted) {
    take_spoils(game);
    return Settled::not_yet;
  }
  return is_accomplished(game) ? conclude(game, Fate::completed) : Settled::yes;
}

}  // namespace attrition::engine

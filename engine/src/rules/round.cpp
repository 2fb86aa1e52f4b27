#include "rules/round.hpp"

#include <algorithm>
#include <array>

#include "machine/evaluator.hpp"
#include "machine/triggers.hpp"
#include "rules/endings.hpp"
#include "rules/mechanics/boosts.hpp"
#include "rules/mechanics/commit.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/settle.hpp"
#include "rules/turn.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

using RoundStep = RoundFrame::Step;

bool runs_on_ticks(const Game& game) {
  return game.rules.speed.system == SpeedSettings::System::ticks;
}

bool has_initiative(const Game& game) {
  const OrderSettings::Kind order = game.rules.order.kind;
  return order == OrderSettings::Kind::lowest || order == OrderSettings::Kind::highest;
}

bool goes_by_seat(const Game& game) {
  return !runs_on_ticks(game) && !has_initiative(game) && game.first_side == 0;
}

/// Fixes the order of the round's turns: the lowest rank first, then by seat from the first side.
template <class Rank>
void line_up(Game& game, Rank rank_of) {
  const std::span<Slot> lineup = game.lineup();
  std::array<std::int32_t, limits::actors_in_play> ranks;
  std::size_t count = 0;
  for (int turn = 0; turn < game.side_count(); ++turn) {
    const auto side = static_cast<SideId>((game.first_side + turn) % game.side_count());
    for (const Slot slot : game.each_of(game.waiting & game.side(side).members)) {
      ranks[slot] = rank_of(slot);
      std::size_t place = count++;
      for (; place > 0 && ranks[lineup[place - 1]] > ranks[slot]; --place)
        lineup[place] = lineup[place - 1];
      lineup[place] = slot;
    }
  }
  std::fill(lineup.begin() + static_cast<std::ptrdiff_t>(count), lineup.end(), nobody);
}

[[gnu::noinline]] void line_up_by_ticks(Game& game) {
  game.waiting = run_ticks(game);
  line_up(game, [&](Slot slot) { return -game.actor(slot)[Value::act]; });
}

void begin_round(Game& game) {
  ++game.round;
  game.round_actions = 0;
  game.waiting = game.living;
  if (game.logs(Event::Type::round)) game.note({.type = Event::Type::round, .amount = game.round});
  if (runs_on_ticks(game)) line_up_by_ticks(game);
  announce(game, Trigger::round_start);
}

[[gnu::noinline]] void line_up_by_initiative(Game& game) {
  const OrderSettings& order = game.rules.order;
  const std::int32_t sign = order.kind == OrderSettings::Kind::highest ? -1 : 1;
  line_up(game, [&](Slot slot) {
    return has_initiative(game) ? sign * roll(game, order.initiative, slot) : 0;
  });
}

/// Those whose regular turn is next.
Slots next_up(const Game& game) {
  Slot first = game.first_of(game.waiting);
  if (!goes_by_seat(game)) {
    const std::span<const Slot> lineup = game.lineup();
    first = *std::find_if(lineup.begin(), lineup.end(),
                          [&](Slot slot) { return holds(game.waiting, slot); });
  }
  if (game.rules.order.kind != OrderSettings::Kind::side) return only(first);
  return game.waiting & game.side(game.actor(first).side).members;
}

/// True if the actor takes its turn, false if it is passed over.
bool takes_its_turn(Game& game, Slot slot) {
  Actor& actor = game.actor(slot);
  if (runs_on_ticks(game)) {
    // A unit that is ready has this turn without earning it.
    const std::int32_t least = actor.role->is_unit ? 0 : -limits::stored;
    actor[Value::act] = std::max(actor[Value::act] - game.rules.speed.threshold, least);
  }
  if (actor[Value::skips] <= 0) return true;
  --actor[Value::skips];
  if (game.logs(Event::Type::skip))
    game.note({.type = Event::Type::skip, .actor = game.name(slot)});
  if (game.rules.plan.commits) release_commitment(game, slot);
  return false;
}

/// Takes the next actors out of those waiting, and returns the ones who are not passed over.
ATTRITION_FLATTEN [[gnu::noinline]] Slots take_next_waiting(Game& game) {
  Slots members = next_up(game);
  game.waiting &= ~members;
  for (const Slot slot : game.each_of(members)) {
    if (!takes_its_turn(game, slot)) members &= ~only(slot);
  }
  return members;
}

ATTRITION_FLATTEN Flow give_next_turn(Game& game) {
  const bool by_seat = game.rules.plan.takes_turns_by_seat && game.first_side == 0;
  const Slot first = game.first_of(game.waiting);
  Slots members = only(first);
  if (!by_seat || game.actor(first)[Value::skips] > 0) [[unlikely]] {
    members = take_next_waiting(game);
  } else {
    game.waiting ^= members;
  }
  return members != 0 ? begin_turn(game, members) : Flow::on;
}

/// Goes from the last turn of one round to the first of the next. False if it stops on the way.
ATTRITION_FLATTEN bool start_next_round(Game& game, RoundFrame& round) {
  const auto reach = [&](RoundStep step) {
    round.step = step;
    return settle(game);
  };

  switch (round.step) {
    case RoundStep::turns:
      announce(game, Trigger::round_end);
      if (!reach(RoundStep::end)) return false;
      [[fallthrough]];
    case RoundStep::end:
      if (!game.rules.plan.has_plain_turns) [[unlikely]] {
        end_boosts(game, Until::round_end);
        if (!reach(RoundStep::end)) return false;
      }
      check_rounds(game);
      if (const Hooks* hooks = game.rules.plan.hooks) hooks->after_round(game);
      if (!reach(RoundStep::begin)) return false;
      [[fallthrough]];
    case RoundStep::begin:
      begin_round(game);
      if (!reach(RoundStep::commit)) return false;
      [[fallthrough]];
    case RoundStep::commit:
      if (game.rules.plan.commits) {
        round.step = RoundStep::line_up;
        begin_commits(game);
        return false;
      }
      [[fallthrough]];
    case RoundStep::line_up:
      if (!goes_by_seat(game) && !runs_on_ticks(game)) line_up_by_initiative(game);
  }
  round.step = RoundStep::turns;
  return game.waiting != 0 && !game.unsettled;
}

}  // namespace

[[gnu::noinline]] Flow resume(Game& game, RoundFrame& round) { return go_on(game, round); }

ATTRITION_FLATTEN Flow go_on(Game& game, RoundFrame& round) {
  if (!settle(game)) return Flow::on;
  const bool has_a_turn = round.step == RoundStep::turns && game.waiting != 0;
  return has_a_turn || start_next_round(game, round) ? give_next_turn(game) : Flow::on;
}

}  // namespace attrition::engine

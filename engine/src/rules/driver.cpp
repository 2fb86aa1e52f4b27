#include "rules/driver.hpp"

#include "machine/choice.hpp"
#include "machine/effects.hpp"
#include "machine/triggers.hpp"
#include "rules/by_hand.hpp"
#include "rules/endings.hpp"
#include "rules/legal.hpp"
#include "rules/mechanics/clocks.hpp"
#include "rules/mechanics/commit.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/mechanics/rest.hpp"
#include "rules/plays.hpp"
#include "rules/round.hpp"
#include "rules/seating.hpp"
#include "rules/turn.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

/// A card that was being played still reaches its pile; everything else just stops.
[[gnu::noinline]] void wind_up(Game& game) {
  for (const Frame& frame : game.frames()) {
    if (const auto* play = std::get_if<PlayFrame>(&frame)) put_away(game, *play);
  }
  game.depth = 0;
  game.queue_size = game.rules_waiting = 0;
  game.turn = game.acting = game.waiting = 0;
  if (game.log != nullptr) {
    game.credit(game.log->decider);
    game.note({.type = Event::Type::over, .word = game.result.cause, .amount = game.result.winner});
  }
}

ATTRITION_FLATTEN [[gnu::noinline]] void take(Game& game, Action action) {
  using Kind = Action::Kind;
  const Hooks* const hooks = game.rules.plan.hooks;
  if (hooks != nullptr && game.in_town() && !is_timeout(action)) return hooks->take(game, action);
  switch (action.kind) {
    case Kind::play:
    case Kind::equip:
    case Kind::sacrifice:
    case Kind::use:
      return make_play(game, plan_of(game.rules.plan, action), action.actor, action.target);
    case Kind::commit: return commit(game, action);
    case Kind::rest_short:
    case Kind::rest_long: return begin_rest(game, action.actor, action.kind == Kind::rest_long);
    case Kind::end: game.acting = 0; return;
    case Kind::accept:
    case Kind::redraw: return answer(game, *game.top_if<RestFrame>(), action);
    case Kind::choose:
    case Kind::done: return answer(game, *game.top_if<ChoiceFrame>(), action);
    case Kind::take:
    case Kind::negate_hand:
    case Kind::negate_discard: return answer(game, *game.top_if<NegationFrame>(), action);
    case Kind::timeout:
    case Kind::timeout_all: return run_out_of_time(game, action);
    case Kind::set:
    case Kind::move: return do_by_hand(game, action);
    case Kind::go:
    case Kind::search:
    case Kind::trade:
    case Kind::retreat:
    case Kind::recruit:
    case Kind::send:
    case Kind::embark: return hooks->take(game, action);
  }
}

ATTRITION_FLATTEN [[gnu::noinline]] Flow resume_top(Game& game) {
  return std::visit(
      [&]<class Kind>(Kind& frame) {
        if constexpr (std::is_same_v<Kind, TownFrame>) {
          return game.rules.plan.hooks->resume(game, frame);
        } else if constexpr (std::is_same_v<Kind, TurnFrame> || std::is_same_v<Kind, RoundFrame>) {
          return Flow::on;
        } else {
          return resume(game, frame);
        }
      },
      game.top());
}

ATTRITION_FLATTEN [[gnu::noinline]] void resume_frames(Game& game) {
  for (Flow flow = Flow::on; flow == Flow::on && !game.over();) {
    // Nearly always a turn or a round, which are quicker to test for than to dispatch on.
    if (auto* const round = game.top_if<RoundFrame>()) resume(game, *round);
    auto* const turn = game.top_if<TurnFrame>();
    flow = game.over() ? Flow::on : turn != nullptr ? resume(game, *turn) : resume_top(game);
  }
}

void close_action(Game& game) {
  check_actions(game);
  if (game.over()) [[unlikely]]
    wind_up(game);
}

void open_action(Game& game) {
  count_action(game);
  if (game.log != nullptr) [[unlikely]]
    game.log->begin_action();
}

}  // namespace

void play_on(Game& game) {
  resume_frames(game);
  close_action(game);
}

void start(Game& game, std::uint64_t seed) {
  game.clear();
  game.seed = seed;
  if (game.log != nullptr) game.log->begin_action();
  allow_work(game);
  set_table(game);
  game.push(RoundFrame{});
  game.unsettled = game.may_fall = true;
  announce(game, Trigger::game_start);
  if (const Hooks* hooks = game.rules.plan.hooks) hooks->start(game);
  play_on(game);
}

ATTRITION_FLATTEN void apply(Game& game, Action action) {
  assert(!objection(game, action));
  open_action(game);
  if (action.kind == Action::Kind::end && !game.in_town()) {
    game.acting = 0;
  } else {
    take(game, action);
  }
  play_on(game);
}

ATTRITION_FLATTEN void apply(Game& game, const PlayPlan& play, Slot actor, Slot target) {
  open_action(game);
  make_play(game, play, actor, target);
  // After most plays nothing waits, and the turn just asks again.
  const bool asks_again = !game.unsettled && game.acting != 0 && game.top_if<TurnFrame>() &&
                          (!game.rules.plan.checks_before_asking || may_be_asked(game));
  if (!asks_again) resume_frames(game);
  close_action(game);
}

}  // namespace attrition::engine
